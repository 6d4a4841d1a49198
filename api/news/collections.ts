import type { Collection } from 'mongodb';
import type { ListedNote, Note } from '#contract/news';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';

/** It has `live`, a `draft`, or both. */
export interface NoteDocument {
  _id: string;
  revision: number;
  live?: Note;
  /** What servers keep in memory of `live`. */
  listed?: ListedNote;
  draft?: Note;
  /** Every path that it has been published at. They stay its own while it is withdrawn. */
  paths: string[];
  /** Of both `live` and `draft`. */
  files: string[];
  /** For the panel's list: the date, and the titles without capitals or accents. */
  date: string;
  titles: string;
  savedBy: string;
  /** A random mark of the browser tab that saved last. */
  tab?: string;
  createdAt: Date;
  /** When `live` last changed. Later than any other note's before it, so servers can follow. */
  changedAt?: Date;
}

export interface NoteVersionDocument {
  /** The note's id and `createdAt`. */
  _id: string;
  noteId: string;
  note: Note;
  files: string[];
  publishedBy: string;
  createdAt: Date;
  /** Only once it has been replaced or withdrawn. */
  expiresAt?: Date;
}

export interface NewsCollections {
  notes: Collection<NoteDocument>;
  noteVersions: Collection<NoteVersionDocument>;
}

export const NEWS_COLLECTIONS: CollectionSpecs<NewsCollections> = {
  notes: {
    name: 'news',
    indexes: [
      { key: { changedAt: -1 } },
      { key: { paths: 1 } },
      { key: { date: -1, createdAt: -1 } },
    ],
  },
  noteVersions: { name: 'news_versions', indexes: [EXPIRY_INDEX, { key: { noteId: 1 } }] },
};
