import { PARTNER_SOURCE_PREFIX } from '../contract/panel-messages';
import { PARTNER_HEALTH_DAYS, type PartnersView } from '../contract/panel-partners';
import type { Database } from '../platform/db/database';
import { listPartners } from '../partners/partners';
import { listRefusedOrigins } from '../partners/refused-origins';
import { warsawDay } from '../platform/time';
import { selectMessages } from '../enquiries/search/selection';
import { NEWEST_FIRST } from '../platform/db/paging';
import { addDays } from '../platform/warsaw-days';
import { likelyPartner } from '../partners/likely-partner';

async function countErrorToasts({ toastCounts }: Database): Promise<Map<string | null, number>> {
  const firstDay = addDays(warsawDay(new Date()), 1 - PARTNER_HEALTH_DAYS);
  const sums = await toastCounts
    .aggregate<{ _id: string | null; count: number }>([
      // An id begins with its day.
      { $match: { _id: { $gte: firstDay }, variant: 'destructive' } },
      { $group: { _id: '$partner', count: { $sum: '$count' } } },
    ])
    .toArray();
  return new Map(sums.map(({ _id, count }) => [_id, count]));
}

async function lastMessageAt({ messages }: Database, partner: string): Promise<string | null> {
  const { condition, hint } = selectMessages({ source: PARTNER_SOURCE_PREFIX + partner });
  const last = await messages.findOne(condition, { hint, sort: NEWEST_FIRST });
  return last?.createdAt.toISOString() ?? null;
}

export async function describePartners(database: Database): Promise<PartnersView> {
  const [partners, refused, errors] = await Promise.all([
    listPartners(database),
    listRefusedOrigins(database),
    countErrorToasts(database),
  ]);
  return {
    partners: await Promise.all(
      partners.map(async ({ name, origins }) => ({
        name,
        origins,
        lastMessageAt: await lastMessageAt(database, name),
        errorToasts: errors.get(name) ?? 0,
      })),
    ),
    refusals: refused.map(({ _id: origin, count, lastAt }) => ({
      origin,
      count,
      lastAt: lastAt.toISOString(),
      likelyPartner: likelyPartner(origin, partners),
    })),
    ownErrorToasts: errors.get(null) ?? 0,
  };
}
