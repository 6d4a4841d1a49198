import { REFUSED_ORIGIN_DAYS } from '#contract/retention';
import { DAY, fromNow } from '#platform/time';
import type { PartnerCollections, PartnerDocument, RefusedOriginDocument } from './collections';
import { patternsFor } from './origins';

export const MAX_REFUSED_ORIGINS = 100;

/** Newest first. */
export function listRefusedOrigins({
  refusedOrigins,
}: PartnerCollections): Promise<RefusedOriginDocument[]> {
  return refusedOrigins.find().sort({ expiresAt: -1 }).limit(MAX_REFUSED_ORIGINS).toArray();
}

export async function recordRefusal(
  { refusedOrigins }: PartnerCollections,
  origin: string,
): Promise<void> {
  const { upsertedCount } = await refusedOrigins.updateOne(
    { _id: origin },
    {
      $inc: { count: 1 },
      $set: { lastAt: new Date(), expiresAt: fromNow(REFUSED_ORIGIN_DAYS * DAY) },
    },
    { upsert: true },
  );
  if (upsertedCount === 0) return;
  const surplus = await refusedOrigins
    .find()
    .sort({ expiresAt: -1 })
    .skip(MAX_REFUSED_ORIGINS)
    .map(({ _id }) => _id)
    .toArray();
  if (surplus.length > 0) await refusedOrigins.deleteMany({ _id: { $in: surplus } });
}

/** Drops the refusals that newly registered patterns have put right. */
export async function forgetRefusals(
  database: PartnerCollections,
  patterns: string[],
): Promise<void> {
  const mended = (await listRefusedOrigins(database))
    .map(({ _id }) => _id)
    .filter((origin) => patternsFor(origin).some((pattern) => patterns.includes(pattern)));
  await database.refusedOrigins.deleteMany({ _id: { $in: mended } });
}

function bareHost(origin: string): string {
  return origin.replace(/^https?:\/\/(\*\.|www\.)?|:\d+$/g, '');
}

/** Embeds usually break when a partner's site gains or loses `www`, a subdomain, https or a port. */
export function likelyPartner(refused: string, partners: PartnerDocument[]): string | null {
  const host = `.${bareHost(refused)}`;
  const partner = partners.find(({ origins }) =>
    origins.some((origin) => host.endsWith(`.${bareHost(origin)}`)),
  );
  return partner?.name ?? null;
}
