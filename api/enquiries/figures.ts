import type { Document } from 'mongodb';
import { PARTNER_SOURCE_PREFIX } from '../contract/panel-messages';
import type { Overview } from '../contract/panel-overview';
import { RESPONSE_HOURS } from '../contract/response-times';
import type { Service } from '../contract/services';
import { NEWEST_FIRST } from '../platform/db/paging';
import { HOUR, warsawDay } from '../platform/time';
import type { EnquiryDatabase } from './collections';
import { selectMessages } from './search/selection';

type Counted<Key> = { _id: Key; count: number }[];

interface Facets {
  weeks: Counted<Date>;
  services: Counted<Service | null>;
  sources: Counted<string | null>;
  answers: Counted<'onTime' | 'late' | 'waiting'>;
}

const countBy = (key: unknown): Document[] => [
  { $group: { _id: key, count: { $sum: 1 } } },
  { $sort: { count: -1, _id: 1 } },
];

const WEEK = {
  $dateTrunc: { date: '$createdAt', unit: 'week', startOfWeek: 'mon', timezone: 'Europe/Warsaw' },
};

function answerOutcome(now: Date): Document {
  const deadline = { $add: ['$createdAt', RESPONSE_HOURS.answer * HOUR] };
  const late = { $gt: [{ $ifNull: ['$answeredAt', now] }, deadline] };
  return { $cond: [late, 'late', { $cond: ['$answeredAt', 'onTime', 'waiting'] }] };
}

/** `mondays` are the weeks to cover, oldest first. */
export async function enquiryFigures(
  { messages }: EnquiryDatabase,
  mondays: string[],
): Promise<Omit<Overview, 'consent'>> {
  const { condition, hint } = selectMessages({ status: 'inbox', from: mondays[0] });
  const $facet = {
    weeks: countBy(WEEK),
    services: countBy('$service'),
    sources: countBy('$source.partner'),
    answers: countBy(answerOutcome(new Date())),
  };
  const [facets] = await messages
    .aggregate<Facets>([{ $match: condition }, { $facet }], { hint })
    .toArray();
  const { weeks, services, sources, answers } = facets as Facets;

  const byWeek = new Map(weeks.map(({ _id, count }) => [warsawDay(_id), count]));
  const outcomes = new Map(answers.map(({ _id, count }) => [_id, count]));
  const onTime = outcomes.get('onTime') ?? 0;
  return {
    total: services.reduce((sum, { count }) => sum + count, 0),
    weeks: mondays.map((start) => ({ start, count: byWeek.get(start) ?? 0 })),
    services: services.map(({ _id, count }) => ({ service: _id, count })),
    sources: sources.map(({ _id, count }) => ({ partner: _id, count })),
    answers: { onTime, due: onTime + (outcomes.get('late') ?? 0) },
  };
}

export async function lastMessageAt(
  { messages }: EnquiryDatabase,
  partner: string,
): Promise<string | null> {
  const { condition, hint } = selectMessages({ source: PARTNER_SOURCE_PREFIX + partner });
  const last = await messages.findOne(condition, { hint, sort: NEWEST_FIRST });
  return last?.createdAt.toISOString() ?? null;
}
