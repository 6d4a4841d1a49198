import type { Language } from '#contract/language';
import type { Facts } from '#shell/site/content/facts';
import type { Copy } from '#shell/site/i18n/wording';

/** The page hands this to the browser, which loads nothing else of the copy. */
export type SelfCheckCopy = Copy['nis2']['selfCheck']['words'] & {
  lang: Language;
  formHref: string;
  dates: Pick<Facts['ksc'], 'registration' | 'duties' | 'firstAudit'>;
};
