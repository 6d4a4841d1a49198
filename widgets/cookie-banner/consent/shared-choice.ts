// With `shareDomain`, each choice also goes into a cookie, which is all that subdomains share.
import { SHARED_CONSENT_COOKIE } from '#contract/browser-storage';
import { categoriesWhere } from '#contract/consent';
import { CONSENT_VALID_MONTHS } from '#contract/retention';
import type { ScriptData } from '#contract/site-banner';
import type { Answers } from './answers';
import type { BannerSettings } from './consent-store';
import { readMeta, readRecord, writeMeta, writeRecord } from './storage';

interface SharedChoice {
  id: string;
  timestamp: string;
  since?: string;
  revision: number;
  gpc: boolean;
  /** About the categories too, by their names. */
  answers: Answers;
}

const MAX_AGE_SECONDS = (CONSENT_VALID_MONTHS / 12) * 365 * 86_400;

function decode(value: string): SharedChoice {
  const fields = new URLSearchParams(value);
  const field = (name: string) => fields.get(name) ?? '';
  const answered = (word: string) =>
    (field(word).match(/\S+/g) ?? []).map((name) => [name, word === 'yes'] as const);
  return {
    id: field('id'),
    timestamp: field('at'),
    since: field('since'),
    revision: Number(field('revision')),
    gpc: field('gpc') === 'true',
    answers: Object.fromEntries([...answered('yes'), ...answered('no')]),
  };
}

/** Reading them throws in a sandboxed frame, which has none. */
export const readCookies = (): string[] =>
  window.origin === 'null' ? [] : document.cookie.split('; ');

/** The latest, since a site that has changed its `shareDomain` has a cookie for each. */
export function readSharedChoice({ key }: ScriptData): SharedChoice | undefined {
  const start = `${SHARED_CONSENT_COOKIE}${key}=`;
  return readCookies()
    .filter((cookie) => cookie.startsWith(start))
    .map((cookie) => decode(cookie.slice(start.length)))
    .sort((one, other) => (one.timestamp < other.timestamp ? 1 : -1))[0];
}

/** False if the browser did not take it, as on a page outside the domain. */
export function writeSharedChoice(data: ScriptData, choice: SharedChoice): boolean {
  const { id, timestamp: at, since = '', revision, gpc, answers } = choice;
  const names = (answer: boolean) =>
    Object.keys(answers).filter((name) => answers[name] === answer);
  const value = new URLSearchParams({
    id,
    at,
    since,
    revision: `${revision}`,
    gpc: `${gpc}`,
    yes: names(true).join(' '),
    no: names(false).join(' '),
  });
  const secure = location.protocol === 'https:' ? ';secure' : '';
  if (window.origin === 'null') return false;
  document.cookie =
    `${SHARED_CONSENT_COOKIE}${data.key}=${value};domain=${data.shareDomain};path=/;` +
    `max-age=${MAX_AGE_SECONDS};samesite=lax${secure}`;
  return readSharedChoice(data)?.id === id;
}

/** Copies a choice made on another subdomain. False if this origin's own copy no longer counts. */
export function followSharedChoice(data: ScriptData, settings: BannerSettings): boolean {
  const meta = readMeta(settings);
  const shared = readSharedChoice(data);
  // A cookie that has gone may have held a withdrawal, and so may a subdomain from before sharing.
  if (!shared) return !(meta.shared ?? data.shareDomain);

  const { timestamp, ...about } = shared;
  const ownTime = readRecord(settings).timestamp ?? '';
  // Another tab's cookie, record and meta arrive one by one, and in any order.
  const isKnown = shared.id === meta.id || shared.id === meta.previous || ownTime === timestamp;
  if (!isKnown && (meta.shared || ownTime < timestamp)) {
    writeRecord(settings, { ...categoriesWhere((name) => !!shared.answers[name]), timestamp });
    writeMeta(settings, { ...about, unsent: meta.unsent, shared: true });
  }
  return true;
}
