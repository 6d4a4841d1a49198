import type { Language } from './language';
import { SERVICE_LABELS } from './services';
import type { StoredEnquiry } from './stored-enquiry';

export interface SavedReplyFields {
  title: string;
  lang: Language;
  text: string;
}

export interface SavedReplyView extends SavedReplyFields {
  id: string;
  /** Grows with each edit, so that one made from an older copy is refused. */
  revision: number;
}

export interface SavedRepliesView {
  savedReplies: SavedReplyView[];
}

type Client = Pick<StoredEnquiry, 'firstName' | 'lastName' | 'company' | 'service' | 'lang'>;

const BLANKS: Record<string, (client: Client) => string | null> = {
  '{imię}': ({ firstName }) => firstName,
  '{nazwisko}': ({ lastName }) => lastName,
  '{firma}': ({ company }) => company,
  '{usługa}': ({ service, lang }) =>
    service && service !== 'other' ? SERVICE_LABELS[lang][service] : null,
};

export const BLANK_NAMES = Object.keys(BLANKS);

const BLANK = /\{{1,2}\s*[\p{L}\p{M}_]+(\s+[\p{L}\p{M}_]+){0,3}\s*\}{1,2}/gu;

/** As people type it: `{ Imie }` is `{imię}`. */
const plain = (blank: string): string =>
  blank
    .normalize()
    .toLowerCase()
    .replace(/[\s{}]/g, '')
    .replace('ę', 'e')
    .replace('ł', 'l');

const blankNamed = (typed: string): string | undefined =>
  BLANK_NAMES.find((name) => plain(name) === plain(typed));

export function unknownBlanks(text: string): string[] {
  return (text.match(BLANK) ?? []).filter((typed) => !blankNamed(typed));
}

export function unfilledBlanks(text: string): string[] {
  return [...new Set(text.match(BLANK))];
}

/** A blank that the enquiry has no value for stays, for the author to see. */
export function fillBlanks(text: string, client: Client): string {
  return text.replace(BLANK, (typed) => BLANKS[blankNamed(typed) ?? '']?.(client) ?? typed);
}
