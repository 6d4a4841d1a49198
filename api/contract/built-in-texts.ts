import { PLACEHOLDER_TEXTS } from './banner-placeholder-texts';
import { SETTINGS_TEXTS } from './banner-settings-texts';
import { BANNER_TEXTS } from './banner-texts';
import type { Language } from './language';

/** The texts that embed.js holds. A published banner's data carries only those that differ. */
export const builtInTexts = (lang: Language): Record<string, string> => ({
  ...BANNER_TEXTS[lang],
  ...SETTINGS_TEXTS[lang],
  ...PLACEHOLDER_TEXTS[lang],
});
