// The site's content: our copy as a tree, and the owner's edits, which lie over it.
import type { Language } from './language';

export type Translated = Record<Language, string>;

interface BaseNode {
  /** Stays the same from one release to the next. What two pages share has one key on both. */
  key: string;
  /** Its property in the parent. */
  name: string;
  /** For the panel. Without one, a group goes by its own heading. */
  label?: string;
  hideable?: boolean;
  /** Stands under the field in the panel. */
  hint?: string;
  optional?: boolean;
  /** An optional field is needed after all while the named one beside it is filled, or is empty. */
  neededWith?: string;
  neededWithout?: string;
}

export interface TextNode extends BaseNode {
  /** A `rich` text takes the marks of `rich-text.ts`. A `link` is an address. */
  kind: 'plain' | 'rich' | 'link';
  ours: Translated;
  maxLength: number;
  /** It says what the software does, so no edit applies. */
  locked?: boolean;
  /** The enforced values that an edit must go on quoting. */
  keeps?: string[];
}

export type ValueType =
  | ('date' | 'year' | 'count' | 'amount' | 'range' | 'hours' | 'percent' | 'region')
  | ('name' | 'address' | 'picture' | 'pdf' | 'service' | 'services' | 'flag');

/** A date, a figure, a name, a choice or a file, which is the same in every language. */
export interface ValueNode extends BaseNode {
  kind: 'value';
  type: ValueType;
  ours: string;
}

export interface GroupNode extends BaseNode {
  kind: 'group';
  children: ContentNode[];
  /** A section's place in its page's address. */
  anchor?: Translated;
  /** Only of a page. */
  paths?: Translated;
  /** Only of a service's page. */
  service?: string;
  /** Of a part that is no page: the page that has it as a section. */
  shownOn?: string;
  /** Its children are items. `blanks` are the kinds of item that can be added. A record is edited as a whole. */
  list?: { blanks: ContentNode[]; maxItems: number; byDate?: boolean; ofRecords?: boolean };
}

export type ContentNode = TextNode | ValueNode | GroupNode;

export interface Outline {
  /** Each page, then what the pages share. */
  parts: GroupNode[];
  /** What texts quote from the settings and from the code. */
  enforced: Record<string, { label: string; text: Translated }>;
  publicUrl: string;
  /** The editions that are switched on. */
  languages: Language[];
}

/** What an edit changes: a text in one language, a value, a list's order, or whether a part shows. */
export type Aspect = Language | 'value' | 'order' | 'state';
export type Slot = `${Aspect}:${string}`;

export const splitSlot = (slot: Slot): [Aspect, string] => slot.split(':') as [Aspect, string];

export interface Edit {
  value: string;
  /** Our text when the edit was made, so that the panel can tell when an upgrade has changed it. */
  ours: string;
}

export type Edits = Partial<Record<Slot, Edit>>;

export const slotsOf = (bySlot: Partial<Record<Slot, unknown>>): Slot[] =>
  Object.keys(bySlot) as Slot[];

/** No text of any kind is longer, so a longer one is not even kept in the draft. */
export const MAX_EDIT_LENGTH = 10_000;

/** On the whole site. It bounds the work that one save or one file can ask for. */
export const MAX_ADDED_ITEMS = 500;

export const LEGAL_PAGES = ['privacy', 'terms', 'cookies'] as const;
export type LegalPage = (typeof LEGAL_PAGES)[number];

/** The date of our legal texts, which stands until the owner publishes a change. */
export const LEGAL_PAGES_SHIPPED = '2025-10-19';

/** What pages are rendered with. */
export interface SiteContent {
  edits: Edits;
  /** YYYY-MM-DD. */
  legalDates: Partial<Record<LegalPage, string>>;
}

/** In a preview each text begins with its key between these two private characters. */
export const keyMark = (key: string): string => `\ue000${key}\ue001`;
export const KEY_MARKS = /\ue000([\w.-]+)\ue001/g;
