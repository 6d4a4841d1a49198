// What Vue's template checker reads of an element. Each expected error shows that it is not `any`.
import type { GlobalComponents } from 'vue';

declare const form: InstanceType<GlobalComponents['reduta-contact-form']>;
declare const sent: WindowEventMap['reduta:contact-sent'];

export const right: typeof form.$props = { firstName: 'Anna', class: 'wide', key: 1 };
form.$emit('reduta:contact-sent', sent);

// @ts-expect-error There is no such theme.
export const wrong: typeof form.$props = { theme: 'blue' };
// @ts-expect-error The form does not fire this event.
form.$emit('reduta:consent', sent);
