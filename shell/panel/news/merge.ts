// Two people's changes to one note are joined field by field.
import { LANGUAGES } from '#contract/language';
import type { Note } from '#contract/news';

export interface Sides {
  /** Both as they were at the last save: in this tab, and as the server cleaned it. */
  before: Note;
  storedBefore: Note;
  mine: Note;
  theirs: Note;
}

export interface Clash {
  /** Such as `pl.title`. */
  field: string;
  mine: unknown;
  theirs: unknown;
}

const FIELD_NAMES: Partial<Record<string, string>> = {
  title: 'Tytuł',
  lead: 'Wstęp',
  body: 'Treść',
  slug: 'Adres',
  date: 'Data',
  author: 'Autor',
  service: 'Usługa',
  event: 'Wydarzenie',
  en: 'Wersja angielska',
};

export const fieldName = (field: string): string =>
  `${FIELD_NAMES[field.replace(/.*\./, '')]}${field.startsWith('en.') ? ' (po angielsku)' : ''}`;

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** `winner` gets the fields that both have changed, which `clashes` lists. `taken` names those only they changed. */
export function mergeNotes(
  sides: Sides,
  winner: 'mine' | 'theirs',
): { note: Note; clashes: Clash[]; taken: string[] } {
  const clashes: Clash[] = [];
  const taken: string[] = [];

  function merge(field: string, all: unknown[]): unknown {
    const [before, storedBefore, mine, theirs] = all;
    const isText = LANGUAGES.some((lang) => lang === field) && all.every(Boolean);
    if (!field || isText) {
      const records = all as Record<string, unknown>[];
      const names = Object.keys({ ...records[2], ...records[3] });
      const part = (name: string) =>
        merge(
          field ? `${field}.${name}` : name,
          records.map((each) => each[name]),
        );
      return Object.fromEntries(names.map((name) => [name, part(name)]));
    }
    if (isSame(theirs, storedBefore) || isSame(theirs, mine)) return mine;
    if (isSame(mine, before)) {
      taken.push(field);
      return theirs;
    }
    clashes.push({ field, mine, theirs });
    return winner === 'mine' ? mine : theirs;
  }

  const { before, storedBefore, mine, theirs } = sides;
  return { note: merge('', [before, storedBefore, mine, theirs]) as Note, clashes, taken };
}
