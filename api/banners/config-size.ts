import type { Language } from '#contract/language';
import { BannerConfigError } from './config-error';
import { CONFIG_MESSAGES } from './config-messages';

/** Less than a request of the panel may carry, so the panel can edit whatever is published. */
const MAX_CONFIG_KB = 120;

export const tooLargeMessage = (lang: Language): string =>
  CONFIG_MESSAGES[lang].tooLarge(MAX_CONFIG_KB);

export class BannerTooLargeError extends BannerConfigError {
  constructor(lang: Language) {
    super([[[], tooLargeMessage(lang)]]);
  }
}

/** Measured without indentation, so a file and the panel's copy of it weigh the same. */
export function checkSize(config: unknown, lang: Language): void {
  if (Buffer.byteLength(JSON.stringify(config ?? null)) > MAX_CONFIG_KB * 1000) {
    throw new BannerTooLargeError(lang);
  }
}
