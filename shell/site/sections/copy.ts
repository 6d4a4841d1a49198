// The shapes of the copy that pages hand to the shared sections.

/** The owner's edits are keyed by the items' names. Only a list that cannot be edited is an array. */
export type List<Item> = Record<string, Item> | Item[];

export interface Link {
  label: string;
  href: string;
}

export interface HeroCopy {
  label: string;
  title: string;
  lead: string;
  /** The first is the primary action. */
  actions?: List<Link>;
}

export interface Item {
  title: string;
  text: string;
  /** A short aside: an article, a standard or a duration. */
  tag?: string;
}

export interface SectionCopy {
  id?: string;
  hidden?: boolean;
  label: string;
  title: string;
  intro?: string;
  link?: Link;
  /** Small print under the section, such as its legal basis. */
  note?: string;
}

export interface TableData {
  head: List<string>;
  /** The first cell of a row is its heading. */
  rows: List<List<string>>;
}

export interface KeyFactsCopy {
  hidden?: boolean;
  audience: string;
  outcome: string;
  duration: string;
}

export interface ChecklistCopy {
  title: string;
  entries: List<string>;
}

export interface Deadline {
  /** YYYY-MM-DD. */
  date: string;
  text: string;
}

export interface FaqCopy extends SectionCopy {
  questions: List<{ question: string; answer: string }>;
}
