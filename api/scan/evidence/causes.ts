// Follows a request or a write back, through scripts, frames and redirects, to the tag that began it.
import { hostOf, isWebAddress, siteOf } from '../addresses';
import type { OwnScripts } from './own-scripts';
import type { Initiator, PageRecord, PageEvent, StackFrame } from './page-record';
import { attributeOf, isGated, isInlineScript, readTags, type PlacedTag, type Tag } from './tags';

export interface Trace {
  tag?: Tag;
  /** The addresses of what lies between, nearest first. */
  chain: string[];
  /** A style merely refers to it, the page's `Link` header does, or a service worker asks for it. */
  through?: 'styles' | 'header' | 'service-worker';
}

interface PlacedTrace extends Omit<Trace, 'tag'> {
  placed?: PlacedTag;
}

const MAX_CHAIN = 12;
const UNTRACED: PlacedTrace = { chain: [] };

const isPreconnect = ({ tag }: PlacedTag) => /preconnect/i.test(attributeOf(tag, 'rel') ?? '');

const isGatedInline = ({ tag }: PlacedTag) => isInlineScript(tag) && isGated(tag);

/** For one load of one page. It parses the page only if something has to be traced. */
export class Tracer {
  private parsed?: { source: PlacedTag[]; live: PlacedTag[] };
  private readonly traced = new Map<string, PlacedTrace>();

  constructor(
    private readonly page: string,
    private readonly record: PageRecord,
    private readonly own: OwnScripts,
  ) {}

  /** One for each tag that must change: a script may be preloaded too, or stand in the page twice. */
  trace({ kind, type, name, initiator = {} }: PageEvent): Trace[] {
    const found = kind === 'request' ? this.tagsFor(name, type === 'connection') : [];
    const traces = found.map((placed): PlacedTrace => ({ placed, chain: [] }));
    if (traces.length === 0) {
      traces.push(
        kind === 'request'
          ? this.behindRequest(name, initiator, 0)
          : this.behindWrite(name, initiator),
      );
    }
    return traces.map(({ placed, ...trace }) => ({ ...trace, tag: placed?.tag }));
  }

  bannerTag(): Tag | undefined {
    return this.tags.source.find(({ tag }) => tag.name === 'reduta-cookie-banner')?.tag;
  }

  private get tags(): { source: PlacedTag[]; live: PlacedTag[] } {
    this.parsed ??= {
      source: [...this.record.documents].flatMap(([address, source]) => readTags(source, address)),
      live: readTags(this.record.liveTags, this.page, true),
    };
    return this.parsed;
  }

  /** Those in the source that load this address. A gated one is blamed only if there is no other. */
  private tagsFor(address: string, byHost = false): PlacedTag[] {
    const isSame = (other: string) =>
      byHost ? hostOf(other) === hostOf(address) : other === address;
    const all = this.tags.source.filter(
      (placed) => isPreconnect(placed) === byHost && placed.addresses.some(isSame),
    );
    const ungated = all.filter(({ tag }) => !isGated(tag));
    return ungated.length > 0 ? ungated : all.slice(0, 1);
  }

  private via(address: string, depth: number): PlacedTrace {
    if (depth > MAX_CHAIN) return UNTRACED;
    let trace = this.traced.get(address);
    if (!trace) {
      // Entered first, since a script may load itself again.
      this.traced.set(address, UNTRACED);
      // A link only fetches a script ahead of the tag that runs it.
      const tags = this.tagsFor(address);
      const placed = tags.find(
        ({ tag }) => !/pre(load|fetch)/i.test(attributeOf(tag, 'rel') ?? ''),
      );
      const initiator = this.record.initiators.get(address) ?? {};
      trace = placed ? { placed, chain: [] } : this.behindRequest(address, initiator, depth + 1);
      this.traced.set(address, trace);
    }
    return { ...trace, chain: [address, ...trace.chain] };
  }

  private behindRequest(address: string, initiator: Initiator, depth: number): PlacedTrace {
    const { parent, inServiceWorker, stylesheet, stacks } = initiator;
    if (parent && parent !== address) {
      return { ...this.via(parent, depth), ...(inServiceWorker && { through: 'service-worker' }) };
    }
    if (this.record.headerLinks.has(address)) return { chain: [], through: 'header' };
    if (stylesheet && !this.record.documents.has(stylesheet) && isWebAddress(stylesheet)) {
      return { ...this.via(stylesheet, depth), through: 'styles' };
    }
    const { host, pathname } = URL.parse(address) ?? { host: '', pathname: '' };
    const words = host === new URL(this.page).host ? pathname : host;
    const caller =
      this.gatedScriptBehind(initiator, words) ?? this.callerIn(stacks, hostOf(address), depth);
    if (caller?.placed) return caller;

    const placed =
      this.mentioning(host + pathname) ??
      this.tags.live.find((live) => live.addresses.includes(address));
    if (!placed) return caller ?? UNTRACED;
    const isStyle = placed.tag.name === 'style' || attributeOf(placed.tag, 'style')?.includes(host);
    return { placed, chain: [], through: isStyle ? 'styles' : undefined };
  }

  private behindWrite(name: string, initiator: Initiator): PlacedTrace {
    if (initiator.parent) return this.via(initiator.parent, 0);
    const caller =
      this.gatedScriptBehind(initiator, name) ?? this.callerIn(initiator.stacks, undefined, 0);
    const placed = caller ? undefined : this.mentioning(name, isGatedInline);
    return caller ?? { placed, chain: [] };
  }

  /** A gated inline script runs as a copy that has no address, so it is known by its text. */
  private gatedScriptBehind(
    { inline, stacks = [] }: Initiator,
    words: string,
  ): PlacedTrace | undefined {
    const clue = inline || (stacks.flat().some(({ url }) => !url) && words);
    const placed = clue && this.mentioning(clue, isGatedInline);
    return placed ? { placed, chain: [] } : undefined;
  }

  /** The one tag whose text holds these words. With several it would be a guess. */
  private mentioning(
    words: string,
    among: (placed: PlacedTag) => boolean = () => true,
  ): PlacedTag | undefined {
    const found = this.tags.source.filter((placed) => among(placed) && placed.text.includes(words));
    return found.length === 1 ? found[0] : undefined;
  }

  /**
   * A stack holds libraries and their callers alike. To blame is the script that names the host or
   * comes from its site, or else the last in the page, since a library stands above the code that uses it.
   */
  private callerIn(
    stacks: StackFrame[][] = [],
    host: string | undefined,
    depth: number,
  ): PlacedTrace | undefined {
    for (const frames of stacks) {
      const callers = frames.flatMap((frame): PlacedTrace[] => {
        if (this.own.isOwn(frame.url)) return [];
        if (this.record.documents.has(frame.url)) {
          const placed = this.tags.source.find((candidate) => candidate.contains(frame));
          return placed ? [{ placed, chain: [] }] : [];
        }
        return isWebAddress(frame.url) ? [this.via(frame.url, depth)] : [];
      });
      const isCalled = ({ placed, chain: [script] }: PlacedTrace) =>
        !!host &&
        (script ? siteOf(hostOf(script)) === siteOf(host) : !!placed?.text.includes(host));
      const offsetOf = ({ placed }: PlacedTrace) => placed?.offset ?? -1;
      const caller =
        callers.find(isCalled) ??
        callers.toSorted((one, other) => offsetOf(other) - offsetOf(one))[0];
      if (caller) return caller;
    }
    return undefined;
  }
}
