import type { Edition } from '#shell/site/i18n/edition';

export type SelfCheckCopy = Edition['selfCheck'];
