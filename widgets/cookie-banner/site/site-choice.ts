// Reading and keeping a choice that covers services. `cookieConsent` keeps its five fields.
import {
  categoriesWhere,
  OPTIONAL_CATEGORIES,
  type ConsentReceipt,
  type ConsentRecord,
  type OptionalCategory,
} from '../../../api/contract/consent';
import type { ScriptData } from '../../../api/contract/site-banner';
import { keepChoice } from '../core/choose';
import {
  type BannerSettings,
  type Choice,
  type ConsentStore,
  type Site,
} from '../core/consent-store';
import {
  isRefusedSince,
  metaKey,
  msUntilExpiry,
  readConsent,
  readStored,
  recordKey,
  writeStored,
  type ConsentMeta,
} from '../core/stored-consent';
import { answerKey, earlierRefusals, grantsOf, REST, type Answers } from './answers';
import { readSharedChoice, writeSharedChoice } from './shared-choice';

interface SiteMeta extends ConsentMeta {
  answers?: Answers;
  /** The categories that were granted, and are held back for a service that was added since. */
  held?: Partial<Record<OptionalCategory, boolean>>;
  /** True for a copy of the shared cookie, false if the browser refused that, and absent without sharing. */
  shared?: boolean;
  /** The id of the choice that this one replaced. */
  previous?: string;
  /** When the oldest of the answers was given, if a placeholder has added to them since. */
  since?: string;
}

/** Copies a choice made on another subdomain. False if this origin's own copy no longer counts. */
function followSharedChoice(data: ScriptData, settings: BannerSettings): boolean {
  const meta = readStored<SiteMeta>(metaKey(settings));
  const shared = readSharedChoice(data);
  // A cookie that has gone may have held a withdrawal, and so may a subdomain from before sharing.
  if (!shared) return !(meta.shared ?? data.shareDomain);

  const { timestamp, ...about } = shared;
  const ownTime = readStored<ConsentRecord>(recordKey(settings)).timestamp ?? '';
  // Another tab's cookie, record and meta arrive one by one, and in any order.
  const isKnown = shared.id === meta.id || shared.id === meta.previous || ownTime === timestamp;
  if (!isKnown && (meta.shared || ownTime < timestamp)) {
    writeStored(recordKey(settings), {
      ...categoriesWhere((name) => !!shared.answers[name]),
      timestamp,
    });
    writeStored(metaKey(settings), {
      ...about,
      unsent: meta.unsent,
      shared: true,
    } satisfies SiteMeta);
  }
  return true;
}

export function siteChoice(data: ScriptData, store: ConsentStore): Pick<Site, 'read' | 'keep'> {
  const optional = data.services.filter(({ category }) => category !== 'necessary');
  /** Those in force. Storage may be blocked, so they are remembered here too. */
  let answers: Answers = {};
  let since: string | undefined;
  let isFirstRead = true;

  return {
    read(settings) {
      // Later reads follow other tabs, which may be halfway through a write, or of another version.
      const mayCorrect = isFirstRead;
      isFirstRead = false;
      const isCurrent = data.preview || followSharedChoice(data, settings);
      const { record, receiptId } = readConsent(settings);
      const meta = readStored<SiteMeta>(metaKey(settings));
      since = meta.since || undefined;
      const counts =
        record &&
        isCurrent &&
        msUntilExpiry({ ...record, timestamp: since ?? record.timestamp }) > 0;
      const stored = { ...meta.answers };
      // A choice that has lapsed grants nothing, but what it refused must still not start unasked.
      const refusals = data.services.flatMap((service) => earlierRefusals(service, stored));
      answers = counts ? stored : Object.fromEntries(refusals.map((key) => [key, false]));
      const chosen = categoriesWhere((name) => !!(counts && (record[name] || meta.held?.[name])));

      for (const name of OPTIONAL_CATEGORIES.filter((each) => isRefusedSince(each, meta))) {
        chosen[name] = false;
        for (const key in answers) if (key.startsWith(`${name}.`)) answers[key] = false;
      }

      const { categories, ...grants } = grantsOf(data.services, chosen, answers);
      if (!record) return { ...grants, record: null, receiptId };
      const current = { ...categories, timestamp: record.timestamp };
      if (mayCorrect && OPTIONAL_CATEGORIES.some((name) => record[name] && !categories[name])) {
        writeStored(metaKey(settings), { ...meta, held: chosen } satisfies SiteMeta);
        writeStored(recordKey(settings), current);
      }
      return { ...grants, record: counts ? current : null, receiptId };
    },

    keep(receipt: ConsentReceipt, choice: Choice) {
      // A placeholder asks one question, and leaves the others as they were.
      const isPartial = receipt.view === 'placeholder';
      const { record } = store.getState();
      if (!isPartial) answers = {};
      else if (!record) answers[REST] = false;
      since = isPartial && record ? (since ?? record.timestamp) : undefined;
      // A placeholder may be that of a necessary service which is waiting.
      for (const service of data.services.filter(({ id }) => choice.services?.[id] === true)) {
        for (const key of earlierRefusals(service, answers)) answers[key] = undefined;
      }
      for (const service of optional) {
        const inCategory = !!choice[service.category as OptionalCategory];
        const own = Object.hasOwn(choice.services ?? {}, service.id);
        if (own) answers[answerKey(service)] = choice.services?.[service.id];
        else if (inCategory || !isPartial) answers[answerKey(service)] = inCategory;
      }

      const { categories, ...grants } = grantsOf(data.services, receipt.categories, answers);
      const everything = { ...receipt, since, answers: { ...answers, ...categories } };
      const shared =
        data.shareDomain && !data.preview ? writeSharedChoice(data, everything) : undefined;
      const banner = { id: data.id, version: data.version };
      const services = optional.map(({ id }) => id).filter((id) => grants.services.includes(id));
      const meta: SiteMeta = { answers, since, shared, previous: receipt.previous };
      keepChoice(store, { ...receipt, categories, banner, services }, meta, grants);
    },
  };
}
