export { typeset } from '#shell/shared/typeset';
