import {
  CATEGORIES,
  categoriesWhere,
  OPTIONAL_CATEGORIES,
  ORIGINAL_CATEGORIES,
  type ConsentRecord,
} from '#contract/consent';
import { CONSENT_VALID_MONTHS } from '#contract/retention';
import { earlierRefusals, grantsOf, type Answers } from './answers';
import { sendsGpc, type BannerSettings, type CurrentChoice } from './consent-store';
import { followSharedChoice } from './shared-choice';
import {
  readMeta,
  readRecord,
  revisionOf,
  writeMeta,
  writeRecord,
  type ConsentMeta,
} from './storage';

/** A choice dated further ahead was made on a wrong clock, and would outlive its term. */
const CLOCK_SLACK_MS = 86_400_000;

/** NaN for a timestamp that is no date. */
export function msUntilExpiry(timestamp: string): number {
  const date = new Date(timestamp);
  return date.setUTCMonth(date.getUTCMonth() + CONSENT_VALID_MONTHS) - Date.now();
}

/** A stored choice counts if it is whole, recent and of the current revision. */
function counts(record: Partial<ConsentRecord>, meta: ConsentMeta, settings: BannerSettings) {
  const { timestamp = '' } = record;
  return (
    ORIGINAL_CATEGORIES.every((name) => typeof record[name] === 'boolean') &&
    msUntilExpiry(meta.since || timestamp) > 0 &&
    Date.parse(timestamp) < Date.now() + CLOCK_SLACK_MS &&
    revisionOf(meta) >= revisionOf(settings)
  );
}

/** What the stored choice allows under this banner. */
export function readChoice(settings: BannerSettings): CurrentChoice {
  const { published, preview } = settings;
  const declared = published?.services ?? [];
  const isCurrent = !preview && (!published || followSharedChoice(published, settings));
  const record = readRecord(settings);
  const meta = preview ? {} : readMeta(settings);
  const isValid = isCurrent && counts(record, meta, settings);

  const stored: Answers = { ...(published && meta.answers) };
  // A choice that has lapsed grants nothing, but what it refused must still not start unasked.
  const refusals = declared.flatMap((service) => earlierRefusals(service, stored));
  const answers = isValid ? stored : Object.fromEntries(refusals.map((key) => [key, false]));
  // The banner element knows no services, so it cannot tell if one of them holds a category back.
  const held = published || !meta.answers ? meta.held : undefined;
  // A category that was added since the choice counts as refused.
  const chosen = categoriesWhere((name) => isValid && (record[name] === true || !!held?.[name]));

  // Privacy Control switched on since the choice is the visitor's later word.
  for (const name of sendsGpc() && !meta.gpc ? OPTIONAL_CATEGORIES : []) {
    if (!CATEGORIES[name].refusedByGpc) continue;
    chosen[name] = false;
    for (const key in answers) if (key.startsWith(`${name}.`)) answers[key] = false;
  }

  const { categories, ...grants } = grantsOf(declared, chosen, answers);
  return {
    record: isValid ? { ...categories, timestamp: record.timestamp as string } : null,
    receiptId: meta.id,
    answers,
    since: meta.since || undefined,
    ...grants,
  };
}

/** Pages read the stored record by themselves, so it has to say what runs. */
export function correctRecord(settings: BannerSettings, inForce: ConsentRecord | null): void {
  const record = readRecord(settings);
  const wrong = OPTIONAL_CATEGORIES.filter((name) => record[name] === !inForce?.[name]);
  if (settings.preview || !wrong.length) return;
  const meta = readMeta(settings);
  const held = categoriesWhere((name) => record[name] === true || !!meta.held?.[name]);
  for (const name of wrong) record[name] = !record[name];
  writeMeta(settings, { ...meta, held });
  writeRecord(settings, record);
}
