import type { Middleware } from 'koa';
import * as z from 'zod/mini';
import type { RecordIncident } from '#contract/alarms';
import {
  CONSENT_BUTTONS,
  CONSENT_VIEWS,
  OPTIONAL_CATEGORIES,
  ORIGINAL_CATEGORIES,
  type ConsentReceipt,
  type OptionalCategory,
} from '#contract/consent';
import { LANGUAGES } from '#contract/language';
import { CONSENT_RECEIPT_MONTHS } from '#contract/retention';
import { unlessDuplicate } from '#platform/db/errors';
import type { OriginGate } from '#platform/http/caller';
import { readFields } from '#platform/http/fields';
import { enforceLimit, visitorLimiter } from '#platform/limits/visitor-limits';
import type { Platform } from '#platform/platform';
import { addMonths } from '#platform/time';
import type { ConsentCollections } from './collections';
import { hashTexts, keepTexts } from './shown-texts';

const flag = z.boolean('Expected true or false');
const BAD_ID = 'Expected 8 to 64 of A-Z a-z 0-9 _ -';
const BAD_REVISION = 'Expected a whole number, 0 or more';

// A receipt that was queued before a category was added does not mention it.
const categoryFlags = Object.fromEntries(
  OPTIONAL_CATEGORIES.map((name) => [
    name,
    ORIGINAL_CATEGORIES.includes(name) ? flag : z.optional(flag),
  ]),
) as Record<OptionalCategory, typeof flag>;

const receiptId = z.string(BAD_ID).check(z.regex(/^[\w-]{8,64}$/, BAD_ID));

/** The texts of one view come to about 1,200 characters. */
const MAX_TEXTS_LENGTH = 12_000;
const texts = z
  .record(z.string().check(z.regex(/^[a-z]\w{0,39}$/)), z.string())
  .check(z.refine((all) => JSON.stringify(all).length <= MAX_TEXTS_LENGTH));

/** A browser drops a receipt that is refused, so a detail that is wrong is left out instead. */
const detail = <Value>(schema: z.ZodMiniType<Value>) => z.catch(z.optional(schema), undefined);

const receiptSchema: z.ZodMiniType<ConsentReceipt> = z.object({
  id: receiptId,
  categories: z.object(
    { necessary: z.literal(true, 'Expected true'), ...categoryFlags },
    'Expected true or false for each category',
  ),
  revision: z.int(BAD_REVISION).check(z.gte(0, BAD_REVISION)),
  gpc: flag,
  timestamp: z.iso.datetime({ offset: true, error: 'Expected an ISO 8601 time' }),
  lang: detail(z.enum(LANGUAGES)),
  view: detail(z.enum(CONSENT_VIEWS)),
  button: detail(z.enum(CONSENT_BUTTONS)),
  afterBanner: detail(flag),
  previous: detail(receiptId),
  banner: detail(z.object({ id: receiptId, version: z.int32().check(z.gte(1)) })),
  services: detail(z.array(z.string().check(z.regex(/^[a-z\d-]{2,40}$/))).check(z.maxLength(100))),
  texts: detail(texts),
});

interface ConsentParts extends Platform<ConsentCollections> {
  recordIncident: RecordIncident;
}

export function consentRoute(parts: ConsentParts, gate: OriginGate): Middleware {
  const { database, recordIncident } = parts;
  const limiter = visitorLimiter(parts, 'consent');

  return async (ctx) => {
    const { id, timestamp, texts, ...choice } = await readFields(ctx, receiptSchema);
    await database.withinDeadline(async () => {
      const caller = await gate(ctx);
      const { partner } = caller;
      await enforceLimit(limiter, ctx, caller, () =>
        recordIncident({ kind: 'refused_receipts', partner }),
      );
      const createdAt = new Date();
      const expiresAt = addMonths(createdAt, CONSENT_RECEIPT_MONTHS);
      const receipt = { _id: id, ...choice, timestamp: new Date(timestamp), ...caller };
      // The words go first: a receipt must never cite what a crash has kept from being stored.
      if (texts && !(await keepTexts(database, caller, { texts, view: choice.view }, expiresAt))) {
        recordIncident({ kind: 'unstored_wordings', partner });
      }
      const stored = { ...receipt, textsHash: texts && hashTexts(texts), createdAt, expiresAt };
      // A repeat never rewrites the receipt: it is evidence.
      await unlessDuplicate(database.consentReceipts.insertOne(stored));
    });
    ctx.status = 201;
    ctx.body = { id };
  };
}
