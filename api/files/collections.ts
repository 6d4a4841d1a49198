import type { Binary, Collection } from 'mongodb';
import type { CollectionSpecs } from '#platform/db/collections';

/** One document holds a whole file, so it is stored, backed up and deleted in one piece. */
export interface FileDocument {
  /** Its name in addresses and in content. */
  _id: string;
  /** A picture by each of its widths. A PDF is under `whole`. */
  bytes: Record<string, Binary>;
  /** The key of the person whom it shows, so that erasing them finds one that was never published. */
  person?: string;
  createdAt: Date;
  /** Since when nothing has mentioned it. */
  unusedSince?: Date;
}

export interface FileCollections {
  files: Collection<FileDocument>;
}

export const FILE_COLLECTIONS: CollectionSpecs<FileCollections> = { files: { name: 'files' } };
