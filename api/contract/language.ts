export type Language = 'pl' | 'en';

/** Reads a language tag as people write it (`en`, `EN`, `en-GB`). Anything else is Polish. */
export function toLanguage(tag: unknown): Language {
  return typeof tag === 'string' && /^\s*en(?![a-z])/i.test(tag) ? 'en' : 'pl';
}

/** Joins words as a sentence does: "a, b i c". */
export function listOf(words: string[], lang: Language): string {
  return new Intl.ListFormat(lang === 'en' ? 'en-GB' : lang).format(words);
}

export function capitalize<Text extends string>(text: Text): Capitalize<Text> {
  return (text.charAt(0).toUpperCase() + text.slice(1)) as Capitalize<Text>;
}
