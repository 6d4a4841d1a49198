// What the panel's news screens and the server say to each other.
import type { Language } from './language';
import type { Note, PagePaths } from './news';

export type NoteState = 'draft' | 'scheduled' | 'published';

interface Standing {
  id: string;
  state: NoteState;
  /** Whether a published note has changes that visitors do not see yet. */
  hasChanges: boolean;
}

/** The fields are those of the draft, if there is one. */
export interface NoteView extends Note, Standing {
  published: boolean;
  /** Rises with each save, so that nobody overwrites what they have not seen. */
  revision: number;
  savedBy: string;
  /** Where visitors find it, while it is published. */
  paths: PagePaths;
  /** In these languages it has had an address, so links to it may exist. */
  everPublished: Language[];
}

export interface NoteRow extends Standing, Pick<Note, 'date' | 'service'> {
  title: string;
  hasEnglish: boolean;
  isEvent: boolean;
}

export interface NoteList {
  notes: NoteRow[];
  total: number;
}

export const NOTE_ROWS_A_PAGE = 30;

export interface NoteChoices {
  languages: Language[];
  /** The published team. */
  people: { id: string; name: string }[];
}

export interface NoteVersion {
  publishedAt: string;
  publishedBy: string;
  note: Note;
}
