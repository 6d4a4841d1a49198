// The firm's news. There is one kind of note, and it may announce an event.
import { inEachLanguage, type Language } from './language';
import type { Service } from './services';
import { foldText } from './typed-text';

export interface NoteText {
  slug: string;
  title: string;
  lead: string;
  /** Markdown. */
  body: string;
}

export interface NoteEvent {
  /** Warsaw time, as `2027-03-01T10:00`. */
  startsAt: string;
  registrationUrl: string;
  /** Empty for an event that is held online. */
  place: string;
}

export interface Note {
  /** A day, or a day and a time in Warsaw. A published note shows from then on. */
  date: string;
  pl: NoteText;
  en?: NoteText;
  /** The name of an item of the team's list, so that the note itself names nobody. */
  author?: string;
  service?: Service;
  event?: NoteEvent;
}

export const NOTE_LIMITS = { slug: 100, title: 120, lead: 400, body: 40_000, place: 150 };

/** What a server keeps in memory of a published note: all but its bodies. */
export interface ListedNote extends Omit<Note, Language> {
  id: string;
  texts: Partial<Record<Language, Omit<NoteText, 'body'>>>;
  /** Every path at which it has been published. The old ones redirect. */
  paths: string[];
  files: string[];
  /** Moments in ISO form. */
  publishedAt: string;
  updatedAt: string;
  eventAt?: string;
}

export const NEWS_PATHS: Record<Language, string> = { pl: '/aktualnosci', en: '/en/news' };
const PAGE_WORDS: Record<Language, string> = { pl: 'strona', en: 'page' };
export const NOTES_A_PAGE = 12;

export const notePath = (lang: Language, slug: string): string => `${NEWS_PATHS[lang]}/${slug}`;
export const feedPath = (lang: Language): string => `${NEWS_PATHS[lang]}/feed.xml`;
export const listPath = (lang: Language, page: number): string =>
  page > 1 ? `${NEWS_PATHS[lang]}/${PAGE_WORDS[lang]}/${page}` : NEWS_PATHS[lang];
export const noteCardPath = (lang: Language, id: string): string => `/og/${lang}/news/${id}.png`;

/** Words as they stand in an address. */
export function slugOf(words: string): string {
  const slug = (foldText(words).match(/[a-z\d]+/g) ?? []).join('-');
  return slug.slice(0, NOTE_LIMITS.slug).replace(/-$/, '');
}

export const isNewsPath = (path: string): boolean =>
  Object.values(NEWS_PATHS).some((start) => `${path}/`.startsWith(`${start}/`));

/** A note in one language. */
export interface NewsEntry extends Omit<NoteText, 'body'> {
  note: ListedNote;
  path: string;
}

/** The notes that visitors see in each language, newest first. */
export type News = Record<Language, NewsEntry[]>;

export const NO_NEWS: News = { pl: [], en: [] };

export function entryOf(note: ListedNote, lang: Language): NewsEntry | undefined {
  const text = note.texts[lang];
  return text && { ...text, note, path: notePath(lang, text.slug) };
}

/** A page's path in each language that it has. */
export type PagePaths = Partial<Record<Language, string>>;

export const notePathsOf = (note: ListedNote): PagePaths =>
  inEachLanguage((lang) => entryOf(note, lang)?.path);

export const listPathsOf = (news: News): PagePaths =>
  inEachLanguage((lang) => (news[lang].length > 0 ? NEWS_PATHS[lang] : undefined));

/** What an address under the news shows: a page of the list, or a note. Without a body, the note is a stub. */
export type NewsPage = { number: number } | { entry: NewsEntry; body?: string };
