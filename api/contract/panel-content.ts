// What the panel's content screen and the server say to each other.
import type { Edit, Edits, Slot } from './content';
import { applyChanges, type EditChanges } from './content-edits';

export interface DraftChange {
  /** Null goes back to ours. */
  edit: Edit | null;
  by: string;
}

export interface Draft {
  /** Rises with each change, so that nobody publishes what they have not seen. */
  revision: number;
  changes: Partial<Record<Slot, DraftChange>>;
}

export const editsOfDraft = ({ changes }: Draft): EditChanges =>
  Object.fromEntries(Object.entries(changes).map(([slot, change]) => [slot, change?.edit ?? null]));

/** A version's id is the moment of its publication. This one is the site as it ships. */
export const SHIPPED_VERSION = 'shipped';

export interface ContentView {
  version: string;
  published: Edits;
  draft: Draft;
}

export const draftedEdits = ({ published, draft }: ContentView): Edits =>
  applyChanges(published, editsOfDraft(draft));

export interface SavedDraft extends ContentView {
  /** Not saved: a colleague has changed or removed these meanwhile. */
  conflicts: Slot[];
}

export interface VersionSummary {
  id: string;
  publishedBy: string;
  changes: number;
  /** The keys of the pages that it changed. */
  parts: string[];
}

export interface VersionDetail {
  edits: Edits;
  /** Of the version that it replaced. */
  before: Edits;
}

/** Someone who is in old versions of the team alone. */
export interface FormerPerson {
  key: string;
  name: string;
}

export interface ContentHistory {
  versions: VersionSummary[];
  formerPeople: FormerPerson[];
}
