// What the pages did, traced and with repeats merged, so that it grows with the findings and not with the pages.
import { serviceAt } from '#contract/consent-services';
import type { ScanPhase } from '#contract/scan';
import { hostOf, siteOf } from '../addresses';
import { Tracer, type Trace } from './causes';
import { CookieValues } from './cookie-values';
import type { OwnScripts } from './own-scripts';
import type { PageRecord, PageEvent } from './page-record';

/** `preparing` leads up to a moment and is not reported. `withdrawing` lasts until the page is left. */
export type Moment = ScanPhase | 'preparing' | 'withdrawing';

export interface Observation extends Omit<PageEvent, 'initiator'>, Trace {
  moment: Exclude<Moment, 'preparing'>;
  pages: Set<string>;
  /** Of a cookie or a key: it was seen being set at this moment, and not merely found. */
  written: boolean;
}

/** Of one kind, from one folder of one host, at one moment: product pictures from a CDN, say. */
const MAX_ALIKE = 100;
const MAX_NAME_LENGTH = 1000;

/** Names a cookie or a key, whoever set it and when. */
export const keyOf = ({ kind, type, host, name }: Omit<PageEvent, 'at'>): string =>
  [kind === 'cookie' ? kind : type, host, name.slice(0, MAX_NAME_LENGTH)].join(' ');

export class EvidenceLog {
  readonly cookieValues = new CookieValues();
  /** The cookies and keys that were still there when a page had been looked at, by `keyOf`. */
  readonly lasting = new Set<string>();
  /** The services that a tag in some page is marked with. */
  readonly markedServices = new Set<string>();
  bannerTag?: Trace['tag'];
  omitted = 0;
  isFull = false;
  private readonly merged = new Map<string, Observation>();
  private readonly alike = new Map<string, number>();
  /** How each cookie and key was last seen being set. */
  private readonly setters = new Map<string, Trace>();
  private readonly written = new Set<string>();
  private readonly sites = new Set<string>();

  constructor(
    url: string,
    private readonly own: OwnScripts,
    private readonly maxFindings: number,
  ) {
    this.sites.add(siteOf(hostOf(url)));
  }

  get observations(): Observation[] {
    // One that was found on an early page and then seen being set needs only the second entry.
    return [...this.merged.values()].filter(
      (seen) => seen.written || !this.written.has(seen.moment + keyOf(seen)),
    );
  }

  isSiteHost(host: string): boolean {
    return this.sites.has(siteOf(host));
  }

  add(moment: Moment, page: string, record: PageRecord): void {
    this.sites.add(siteOf(hostOf(page)));
    for (const value of record.cookieValues) this.cookieValues.add(value);
    this.own.learnFrom(record.pageEvents);
    const tracer = new Tracer(page, record, this.own);
    this.readMarkup(tracer, record);

    // What was set comes before what was only found.
    const pageEvents = record.pageEvents
      .filter((pageEvent) => this.isEvidence(pageEvent, page))
      .toSorted((one, other) => Number(!one.initiator) - Number(!other.initiator));
    for (const pageEvent of pageEvents) {
      const traces = this.tracesOf(pageEvent, moment, tracer);
      if (moment === 'preparing' || (moment === 'withdrawing' && pageEvent.kind !== 'request'))
        continue;
      for (const trace of traces) this.merge(moment, page, pageEvent, trace);
    }
  }

  private readMarkup(tracer: Tracer, { documents }: PageRecord): void {
    for (const source of documents.values()) {
      for (const [, id = ''] of source.matchAll(/\sdata-service=["']?([a-z\d-]+)/g))
        this.markedServices.add(id);
      if (source.includes('<reduta-cookie-banner'))
        this.bannerTag ??= structuredClone(tracer.bannerTag());
    }
  }

  private tracesOf(pageEvent: PageEvent, moment: Moment, tracer: Tracer): Trace[] {
    if (pageEvent.kind === 'request') return tracer.trace(pageEvent);
    const key = keyOf(pageEvent);
    // Nothing new is noted once the report is full.
    if (this.isFull && !this.setters.has(key)) return [];
    if (!pageEvent.initiator) {
      this.lasting.add(key);
      return this.written.has(moment + key) ? [] : [this.setters.get(key) ?? { chain: [] }];
    }
    const traces = tracer.trace(pageEvent);
    if (traces[0]) this.setters.set(key, structuredClone(traces[0]));
    this.written.add(moment + key);
    return traces;
  }

  /** Not the site's own files, and nothing of ours. */
  private isEvidence({ kind, type, name, host, initiator }: PageEvent, page: string): boolean {
    const { own } = this;
    if (!host || type === 'navigation' || (initiator?.parent && own.isOwn(initiator.parent)))
      return false;
    if (kind !== 'request') return !own.isOwnKey(name);
    if (own.isOwn(name) || (type === 'connection' && own.isOwnHost(host))) return false;
    if (!this.isSiteHost(host)) return true;
    // The banner may declare a service on a subdomain, such as the site's own statistics.
    const declared = own.published?.services ?? [];
    const service = serviceAt(new URL(name), declared);
    return !!service && service !== serviceAt(new URL(page), declared);
  }

  private merge(
    moment: Observation['moment'],
    page: string,
    pageEvent: PageEvent,
    trace: Trace,
  ): void {
    const { initiator, ...facts } = pageEvent;
    const name = facts.name.slice(0, MAX_NAME_LENGTH);
    // A tracker's query differs each time, and the browser may turn http into https.
    const path = facts.kind === 'request' ? name.replace(/^\w+:|\?.*/gs, '') : name;
    const { opening = '', rest = '' } = trace.tag ?? {};
    const key = [moment, facts.type, facts.host, path, opening + rest].join('\n');
    const known = this.merged.get(key);
    if (known) {
      known.pages.add(page);
      known.written ||= !!initiator;
      return;
    }

    const likeness = [
      moment,
      facts.type,
      facts.host,
      facts.kind === 'request' ? path.split('/').slice(0, -1)[3] : name,
    ].join();
    const count = (this.alike.get(likeness) ?? 0) + 1;
    this.isFull ||= this.merged.size >= this.maxFindings;
    if (count > MAX_ALIKE || this.isFull) {
      this.omitted++;
      return;
    }
    this.alike.set(likeness, count);
    // A copy, since a slice of a page's source would keep all of that source in memory.
    const observation = structuredClone({ ...facts, ...trace, name, moment, written: !!initiator });
    this.merged.set(key, { ...observation, pages: new Set([page]) });
  }
}
