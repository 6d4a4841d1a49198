import type { Document } from 'mongodb';
import { OPTIONAL_CATEGORIES } from '../contract/consent';
import type { SiteConsent } from '../contract/panel-overview';
import type { ConsentCollections } from './collections';

/** A partner's wildcard admits any number of sites. */
const BUSIEST_SITES = 30;

const countIf = (condition: unknown): Document => ({ $sum: { $cond: [condition, 1, 0] } });

export async function consentFigures(
  { consentReceipts }: ConsentCollections,
  since: Date,
): Promise<SiteConsent[]> {
  const chosen = OPTIONAL_CATEGORIES.map((name) => `$categories.${name}`);
  const byCategory = OPTIONAL_CATEGORIES.map((name) => [name, countIf(`$categories.${name}`)]);
  // Naming the origins lets the index on origin and time skip older receipts.
  const origins = await consentReceipts.distinct('origin');
  return consentReceipts
    .aggregate<SiteConsent>([
      { $match: { origin: { $in: origins }, createdAt: { $gte: since } } },
      {
        $group: {
          _id: '$origin',
          total: { $sum: 1 },
          // A category that was not yet offered was not refused.
          acceptedAll: countIf({ $and: chosen.map((flag) => ({ $ifNull: [flag, true] })) }),
          rejectedAll: countIf({ $not: { $or: chosen } }),
          ...(Object.fromEntries(byCategory) as Document),
        },
      },
      { $sort: { total: -1, _id: 1 } },
      { $limit: BUSIEST_SITES },
      { $set: { origin: '$_id' } },
      { $unset: '_id' },
    ])
    .toArray();
}
