// Decides what is a leak.
import type { ScanPhase, Standing } from '#contract/scan';
import { hostOf, siteOf } from '../addresses';
import { keyOf, type EvidenceLog, type Observation } from '../evidence/evidence-log';
import type { OwnScripts } from '../evidence/own-scripts';
import { attributeOf, isGated, isInlineScript, isMarkedNecessary } from '../evidence/tags';
import { matchesPattern, type Directory, type Identity } from './identify';

export interface Judged extends Observation {
  phase: ScanPhase;
  standing: Standing;
  identity?: Identity;
  /** The declared service that it counts as a part of. */
  broughtBy?: Identity;
  /** The host that is behind it: of a cookie that a third party's script sets, that script's. */
  owner: string;
}

type Need = 'consent' | 'none' | 'unknown';

const isOptional = (identity?: Identity) =>
  !!identity?.category && identity.category !== 'necessary';

export function judge(log: EvidenceLog, own: OwnScripts, directory: Directory): Judged[] {
  const { observations } = log;
  const keysAt = (...moments: string[]) =>
    new Set(observations.filter(({ moment }) => moments.includes(moment)).map(keyOf));
  const [withConsent, withoutConsent] = [keysAt('accepted'), keysAt('before', 'rejected')];

  function ownerOf({ kind, host, chain: [setter] }: Observation): string {
    const isSetByOthers =
      kind !== 'request' && log.isSiteHost(host) && setter && !log.isSiteHost(hostOf(setter));
    return isSetByOthers ? hostOf(setter) : host;
  }

  /** The sites that the page calls necessary on the way to it. Undefined if it calls nothing so. */
  function vouchedSites({ kind, name, tag, chain }: Observation): string[] | undefined {
    const vouched = chain.filter(
      (address) => directory.byAddress(address)?.category === 'necessary',
    );
    const isMarked = !!tag && isMarkedNecessary(tag);
    // The last in the chain is what the tag itself loads.
    if (isMarked && !isInlineScript(tag))
      vouched.push(chain.at(-1) ?? (kind === 'request' ? name : ''));
    return isMarked || vouched.length > 0
      ? vouched.map((address) => siteOf(hostOf(address)))
      : undefined;
  }

  function needOf(observation: Observation, owner: string, identity?: Identity): Need {
    const { kind, name, host, tag } = observation;
    if (identity?.source === 'banner' || identity?.category === 'necessary') {
      return isOptional(identity) ? 'consent' : 'none';
    }
    // Another vendor's banner has to load before it can ask.
    if (identity?.trade === 'consent-provider') return 'none';
    const isListed = [...own.clearedCookies].some((pattern) => matchesPattern(name, pattern));
    if (kind !== 'request' && log.isSiteHost(host) && isListed) return 'consent';

    const vouched = vouchedSites(observation);
    if (vouched) {
      // The site's word covers that tag and its provider, and not every tracker that they bring.
      const isCovered = vouched.includes(siteOf(owner));
      if (isOptional(identity)) return isCovered ? 'unknown' : 'consent';
      return isCovered || log.isSiteHost(owner) ? 'none' : 'unknown';
    }
    if (!log.isSiteHost(owner) || isOptional(identity)) return 'consent';

    // Rejecting and accepting take the same steps, so what only the second gives depends on consent.
    const key = keyOf(observation);
    const waitsForConsent =
      (!!tag && isGated(tag)) || (withConsent.has(key) && !withoutConsent.has(key));
    return waitsForConsent ? 'consent' : 'unknown';
  }

  function standingOf({ moment, kind, host, written }: Observation, need: Need): Standing {
    if (need === 'none') return 'necessary';
    if (moment === 'accepted') return 'consented';
    if (need === 'unknown') return 'question';
    if (moment === 'withdrawing') return 'until-reload';
    const isLeftElsewhere =
      moment === 'withdrawn' && kind !== 'request' && !written && !log.isSiteHost(host);
    return isLeftElsewhere ? 'out-of-reach' : 'leak';
  }

  return observations.flatMap((observation) => {
    const { moment, kind, tag, chain } = observation;
    const identity = directory.identify(observation);
    const owner = ownerOf(observation);
    const need = needOf(observation, owner, identity);
    // Scripts write a key and remove it at once, to see whether they can.
    if (need === 'unknown' && kind !== 'request' && !log.lasting.has(keyOf(observation))) return [];

    const broughtBy = [
      ...chain.map((address) => directory.byAddress(address)),
      directory.declaredAs(tag && attributeOf(tag, 'data-service')),
    ].find((service) => service?.source === 'banner' && (isOptional(service) || need === 'none'));
    const phase = moment === 'withdrawing' ? 'withdrawn' : moment;
    return [
      {
        ...observation,
        phase,
        identity,
        broughtBy,
        owner,
        standing: standingOf(observation, need),
      },
    ];
  });
}
