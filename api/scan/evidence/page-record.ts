// All that the browser told of one load of one page, before any of it is traced or judged.
import type { FindingKind, FindingType } from '#contract/scan';

export interface StackFrame {
  url: string;
  /** Both count from 1. */
  line: number;
  column: number;
}

/** What stood right behind a request or a write. */
export interface Initiator {
  /** The response, frame or worker that did it. */
  parent?: string;
  /** The parent is a service worker. */
  inServiceWorker?: boolean;
  stylesheet?: string;
  /** The beginning of the inline script that was running. */
  inline?: string;
  /** The calls under way, then those that scheduled them. */
  stacks?: StackFrame[][];
}

export interface PageEvent {
  kind: FindingKind;
  type: FindingType;
  name: string;
  host: string;
  at: Date;
  /** Absent for a cookie or a key that was only found in the browser. */
  initiator?: Initiator;
  days?: number;
  httpOnly?: boolean;
}

export interface PageRecord {
  pageEvents: PageEvent[];
  /** By the address that was asked for. */
  initiators: Map<string, Initiator>;
  /** The source of each document that the tab showed, by its address. */
  documents: Map<string, string>;
  /** The addresses in those documents' `Link` headers. */
  headerLinks: Set<string>;
  /** Tags as scripts have left them. */
  liveTags: string;
  /** Held only until the report has been cleared of them. */
  cookieValues: Set<string>;
}

export function emptyRecord(): PageRecord {
  return {
    pageEvents: [],
    initiators: new Map(),
    documents: new Map(),
    headerLinks: new Set(),
    liveTags: '',
    cookieValues: new Set(),
  };
}
