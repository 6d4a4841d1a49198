// For each leak, what to change. Leaks with one cause share one fix.
import type { Advice, Fix } from '#contract/scan';
import { hostOf } from '../addresses';
import type { EvidenceLog } from '../evidence/evidence-log';
import type { OwnScripts } from '../evidence/own-scripts';
import { isGated, isMarkedNecessary, lazySourceOf, type Tag } from '../evidence/tags';
import { cookieClearing, storageClearing, type Leftover } from './clearing';
import { needsOfKey, needsOfTag } from './consent-needs';
import { canBeGated, gatedOpening } from './correct-tag';
import { matchesPattern, type Directory } from './identify';
import type { Judged } from './standing';

interface Group {
  /** The first sentence of its fix. */
  remedy: Advice;
  leaks: [Judged, ...Judged[]];
}

const ABOUT_A_TAG: Advice[] = ['gate', 'no-gate', 'loaded-though-gated'];

/** Leaks with the same key share a fix. */
function groupKey(remedy: Advice, { tag, name, host, kind }: Judged): string {
  if (remedy === 'clear-cookie' || remedy === 'clear-storage') return remedy;
  if (tag && ABOUT_A_TAG.includes(remedy)) return `${remedy} ${tag.opening}${tag.rest}`;
  return `${remedy} ${kind === 'request' ? host : name}`;
}

export class Fixer {
  private readonly groups = new Map<string, Group>();

  constructor(
    private readonly log: EvidenceLog,
    private readonly own: OwnScripts,
    private readonly directory: Directory,
  ) {}

  /** The fixes in the order of their first leak, and the index of each leak's fix. */
  fix(leaks: Judged[]): { fixes: Fix[]; indexOf: Map<Judged, number> } {
    for (const leak of leaks) {
      const remedy = this.remedyFor(leak);
      const group = this.groups.get(groupKey(remedy, leak));
      if (group) group.leaks.push(leak);
      else this.groups.set(groupKey(remedy, leak), { remedy, leaks: [leak] });
    }
    const groups = [...this.groups.values()];
    const pageOf = ({ leaks: [{ pages }] }: Group) =>
      this.log.cookieValues.hideIn([...pages][0] ?? '');
    return {
      fixes: groups.map((group) => ({ page: pageOf(group), ...this.write(group) })),
      indexOf: new Map(
        groups.flatMap(({ leaks }, index) => leaks.map((leak) => [leak, index] as const)),
      ),
    };
  }

  /** A tag as it is printed: of an inline script, only as much as holds no cookie's value. */
  quote(tag: Tag, opening = tag.opening): string {
    const { cookieValues } = this.log;
    return cookieValues.hideIn(opening) + cookieValues.cutAtValue(tag.rest);
  }

  private isSiteAddress(address = ''): boolean {
    return this.log.isSiteHost(hostOf(address));
  }

  private remedyFor(leak: Judged): Advice {
    const { kind, type, host, tag, chain, phase, through } = leak;
    const isOwnKey = kind !== 'request' && this.log.isSiteHost(host);
    const leftover =
      isOwnKey && phase === 'withdrawn' && type !== 'header-cookie' && this.remedyForLeftover(leak);
    if (leftover) return leftover;
    if (isOwnKey && type === 'header-cookie' && this.isSiteAddress(chain[0]))
      return 'server-cookie';
    if (through === 'header') return 'link-header';
    // It outlives the page that registered it.
    if (through === 'service-worker' && (!tag || isGated(tag))) return 'service-worker';
    if (!tag) return through === 'styles' ? 'no-gate' : 'untraced';
    if (isGated(tag)) return leak.written ? 'loaded-though-gated' : 'untraced';
    // Gating the site's own styles would leave the page bare.
    const isOwnStylesheet = tag.name === 'link' && this.isSiteAddress(chain.at(-1));
    const isInOwnStyles = through === 'styles' && (chain.length === 0 || isOwnStylesheet);
    return canBeGated(tag) && !isInOwnStyles ? 'gate' : 'no-gate';
  }

  /** Gating its script is not enough: with consent it comes back. None if that is all it lacks. */
  private remedyForLeftover({ kind, name, httpOnly, written }: Judged): Advice | undefined {
    if (kind === 'storage') return 'clear-storage';
    if (httpOnly) return 'http-only';
    const listed = [
      ...this.own.clearedCookies,
      ...this.directory.declared.flatMap(({ cookies }) => cookies),
    ];
    if (listed.some((pattern) => matchesPattern(name, pattern)))
      return written ? undefined : 'cookie-path';
    return this.own.published || !this.log.bannerTag ? 'list-cookie' : 'clear-cookie';
  }

  private write({ remedy, leaks }: Group): Omit<Fix, 'page'> {
    const [{ tag }] = leaks;
    const { bannerTag } = this.log;
    const leftovers = () => leaks.map((leak) => this.toLeftover(leak));
    if (remedy === 'gate' && tag) return this.gate(tag, leaks);
    if (remedy === 'clear-storage') return storageClearing(leftovers());
    if (remedy === 'clear-cookie' && bannerTag) return cookieClearing(leftovers(), bannerTag);
    const isAboutTag = tag && ABOUT_A_TAG.includes(remedy);
    return { advice: [remedy], ...(isAboutTag && { line: tag.line, tag: this.quote(tag) }) };
  }

  private toLeftover(leak: Judged): Leftover {
    const gating = this.groups.get(groupKey('gate', leak));
    const needs = needsOfKey(leak, gating && needsOfTag(gating.leaks, this.directory));
    return { name: this.log.cookieValues.hideIn(leak.name), type: leak.type, needs };
  }

  private gate(tag: Tag, leaks: Judged[]): Omit<Fix, 'page'> {
    const { service, categories, isAssumed } = needsOfTag(leaks, this.directory);
    const gate = service ? `data-service="${service}"` : `data-consent="${categories.join(' ')}"`;
    const trades = leaks.map(({ identity }) => identity?.trade);
    const mayHaveOtherWork =
      leaks.some(({ chain }) => this.isSiteAddress(chain.at(-1))) ||
      isMarkedNecessary(tag) ||
      trades.includes('tag-manager');
    const mayBeNeeded = trades.includes('cdn') || (isAssumed && ['img', 'link'].includes(tag.name));
    const advice: (Advice | false | undefined)[] = [
      'gate',
      tag.name === 'script' && mayHaveOtherWork && 'loader',
      tag.line === undefined && 'added-by-script',
      !!lazySourceOf(tag) && 'lazy-loader',
      this.log.cookieValues.hideIn(tag.opening) !== tag.opening && 'hidden-value',
      isAssumed && 'choose-category',
      !service && !!this.own.published && 'declare-service',
      mayBeNeeded && 'host-it',
    ];
    return {
      advice: advice.flatMap((sentence) => sentence || []),
      line: tag.line,
      tag: this.quote(tag),
      corrected: this.quote(tag, gatedOpening(tag, gate)),
    };
  }
}
