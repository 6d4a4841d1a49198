// Putting words together. Apart from language.ts, so that the embedded form does not load it.
import type { Language } from './language';

/** Joins words as a sentence does: "a, b i c". The first use of `Intl.ListFormat` blocks a page for 50 ms. */
export function listOf(words: string[], lang: Language): string {
  const last = words.slice(-2).join(lang === 'en' ? ' and ' : ' i ');
  return [...words.slice(0, -2), last].join(', ');
}

export function capitalize<Text extends string>(text: Text): Capitalize<Text> {
  return (text.charAt(0).toUpperCase() + text.slice(1)) as Capitalize<Text>;
}

/** Fills each `{name}` in one pass, so that a value is never read as a template itself. */
export function fillIn(template: string, values: Record<string, string>): string {
  return template.replace(/{(\w+)}/g, (mark, name: string) =>
    Object.hasOwn(values, name) ? (values[name] as string) : mark,
  );
}

/** Adds a full stop, unless the text has one already, as after "sp. z o.o.". */
export function asSentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

/** A count with its noun, from forms such as `miesiąc|miesiące|miesięcy` or `day|days`. A range goes by its end. */
export function counted(count: number | string, forms: string): string {
  const [one, few, many = few] = forms.split('|');
  const isFew = /(?<!1)[2-4]$/.test(String(count));
  return `${count}\u00a0${String(count) === '1' ? one : isFew ? few : many}`;
}
