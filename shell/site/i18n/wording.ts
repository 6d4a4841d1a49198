import type { Language } from '#contract/language';
import { TYPESETTERS } from '../../shared/typesetters';
import * as enPhrases from './en/phrases';
import type * as pl from './pl/index';
import * as plPhrases from './pl/phrases';

/** The same keys, in other words. */
export type Translation<Copy> = Copy extends string
  ? string
  : Copy extends (...values: infer Values) => infer Text
    ? (...values: Values) => Translation<Text>
    : Copy extends object
      ? { [Key in keyof Copy]: Translation<Copy[Key]> }
      : Copy;

/** All that the site says in one language. The Polish copy sets the shape. */
export type Copy = Translation<typeof pl.copy>;

/** What a language brings besides its copy. It is small, so the browser may load it. */
export interface Wording {
  typeset: (text: string) => string;
  phrases: Translation<typeof plPhrases>;
}

export const WORDING: Record<Language, Wording> = {
  pl: { typeset: TYPESETTERS.pl, phrases: plPhrases },
  en: { typeset: TYPESETTERS.en, phrases: enPhrases },
};
