export type Language = 'pl' | 'en';

/** Reads a language tag as people write it (`en`, `EN`, `en-GB`). Anything else is Polish. */
export function toLanguage(tag: unknown): Language {
  return typeof tag === 'string' && /^\s*en(?![a-z])/i.test(tag) ? 'en' : 'pl';
}
