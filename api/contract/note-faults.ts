// What keeps a note from being published. The panel shows it while typing, and the server refuses it.
import { isValid, VALUE_RULES } from './content-values';
import { LANGUAGES } from './language';
import { markdownExcess } from './markdown-limits';
import { NOTE_LIMITS, type Note, type NoteText } from './news';
import { countCharacters, countVisible } from './typed-text';

/** By the field's path, such as `pl.title`. */
export type NoteFaults = Partial<Record<string, string>>;

export const EMPTY_FIELD = 'To pole nie może być puste.';

const SLUG = /^[a-z\d]+(-[a-z\d]+)*$/;
const TIME = /^T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,3})?)?(\+02:00)?$/;
const UNDESCRIBED_PICTURE = /(?<!\\)!\[\s*\]/;

export const isDayAndTime = (typed: string): boolean =>
  isValid('date', typed.slice(0, 10)) && TIME.test(typed.slice(10));

function lengthFault(text: string, limit: number): string | undefined {
  const length = countCharacters(text);
  return length > limit
    ? `Tekst jest za długi. Limit znaków: ${limit}, wpisano: ${length}.`
    : undefined;
}

function textFault(name: keyof NoteText, text: string): string | undefined {
  if (!countVisible(text)) return EMPTY_FIELD;
  if (name === 'slug' && !SLUG.test(text))
    return 'Adres może mieć tylko małe litery bez polskich znaków, cyfry i łączniki między nimi.';
  if (name === 'body' && UNDESCRIBED_PICTURE.test(text)) return 'Każdy obraz musi mieć opis.';
  return (
    lengthFault(text, NOTE_LIMITS[name]) ?? (name === 'body' ? markdownExcess(text) : undefined)
  );
}

export function noteFaults(note: Note): NoteFaults {
  const { date, event } = note;
  const faults: NoteFaults = {};
  for (const lang of LANGUAGES) {
    for (const name of ['title', 'lead', 'body', 'slug'] as const) {
      faults[`${lang}.${name}`] = note[lang] && textFault(name, note[lang][name]);
    }
  }
  if (!isValid('date', date) && !isDayAndTime(date))
    faults.date = `Podaj ${VALUE_RULES.date.hint.pl}, np. 2027-03-01.`;
  if (event) {
    if (!isDayAndTime(event.startsAt)) faults['event.startsAt'] = 'Podaj dzień i godzinę.';
    if (!isValid('address', event.registrationUrl))
      faults['event.registrationUrl'] = `Podaj ${VALUE_RULES.address.hint.pl}.`;
    faults['event.place'] = lengthFault(event.place, NOTE_LIMITS.place);
  }
  return Object.fromEntries(Object.entries(faults).filter(([, fault]) => fault));
}
