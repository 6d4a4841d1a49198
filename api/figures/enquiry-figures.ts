import { OUTCOMES, type EnquiryOutcome } from '#contract/outcomes';
import { BUSIEST_CAMPAIGNS, type Overview, type WorkBrought } from '#contract/panel-overview';
import { RESPONSE_HOURS } from '#contract/response-times';
import type { Service } from '#contract/services';
import { HOUR } from '#platform/time';
import { mondayOf } from '#platform/warsaw-days';
import { catchUp } from './catch-up';
import { FIGURE_COLLECTIONS, type FigureDatabase } from './collections';
import { readDays } from './days';
import { addUp, countBy, countIf, type Row, type Source } from './source';

interface EnquiryDay {
  services: Row<Service | null, EnquiryOutcome>[];
  sources: Row<string | null, EnquiryOutcome>[];
  campaigns: Row<string, EnquiryOutcome>[];
  /** One row, unless all was spam. */
  answers: Row<null, 'onTime'>[];
  /** Those that still had time when the day was counted. They become late without any write. */
  waiting: { deadline: Date }[];
}

const NOT_SPAM = { $match: { status: { $ne: 'spam' } } };
const DEADLINE = { $add: ['$createdAt', RESPONSE_HOURS.answer * HOUR] };
const CAMPAIGN = { $ifNull: ['$source.campaign', '$source.utm_campaign', null] };
/** Some newsletters put the reader's address in the tag, and marketing may not see a person. */
const HAS_CAMPAIGN = { $match: { $expr: { $regexMatch: { input: CAMPAIGN, regex: '^[^@]+$' } } } };
const BY_OUTCOME = Object.fromEntries(
  OUTCOMES.map((outcome) => [outcome, countIf({ $eq: ['$outcome', outcome] })]),
);

export const ENQUIRY_SOURCE: Source = {
  collection: FIGURE_COLLECTIONS.countedMessages.name,
  edited: true,
  facets: {
    services: [NOT_SPAM, ...countBy('$service', BY_OUTCOME)],
    sources: [NOT_SPAM, ...countBy('$source.partner', BY_OUTCOME)],
    campaigns: [NOT_SPAM, HAS_CAMPAIGN, ...countBy(CAMPAIGN, BY_OUTCOME)],
    answers: [
      NOT_SPAM,
      ...countBy(null, {
        onTime: countIf({ $and: ['$answeredAt', { $lte: ['$answeredAt', DEADLINE] }] }),
      }),
    ],
    waiting: [
      // A message that is closed without an answer will get none, so it is late at once.
      { $match: { status: { $nin: ['spam', 'done'] }, answeredAt: null } },
      { $project: { _id: 0, deadline: DEADLINE } },
      { $match: { $expr: { $gte: ['$deadline', '$$now'] } } },
    ],
  } satisfies Record<keyof EnquiryDay, unknown>,
};

function workBrought(row: Row<unknown, EnquiryOutcome>): WorkBrought {
  const outcomes = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, row[outcome]]));
  return { count: row.count, outcomes: outcomes as WorkBrought['outcomes'] };
}

/** `mondays` are the weeks to cover, oldest first. */
export async function enquiryFigures(
  database: FigureDatabase,
  mondays: string[],
): Promise<Omit<Overview, 'consent'>> {
  await catchUp(database, ENQUIRY_SOURCE);
  const days = await readDays<EnquiryDay>(database, ENQUIRY_SOURCE, mondays[0] ?? '');
  const rows = <Facet extends keyof EnquiryDay>(facet: Facet) =>
    days.flatMap<EnquiryDay[Facet][number]>(({ figures }) => figures[facet]);

  const byWeek = new Map<string, number>();
  for (const { day, figures } of days) {
    const monday = mondayOf(day);
    byWeek.set(monday, (byWeek.get(monday) ?? 0) + (figures.answers[0]?.count ?? 0));
  }
  const [{ count: total, onTime } = { count: 0, onTime: 0 }] = addUp(rows('answers'), ['onTime']);
  const now = new Date();
  const waiting = rows('waiting').filter(({ deadline }) => deadline >= now).length;
  return {
    total,
    weeks: mondays.map((start) => ({ start, count: byWeek.get(start) ?? 0 })),
    services: addUp(rows('services'), OUTCOMES).map((row) => ({
      service: row._id,
      ...workBrought(row),
    })),
    sources: addUp(rows('sources'), OUTCOMES).map((row) => ({
      partner: row._id,
      ...workBrought(row),
    })),
    campaigns: addUp(rows('campaigns'), OUTCOMES)
      .slice(0, BUSIEST_CAMPAIGNS)
      .map((row) => ({ campaign: row._id, ...workBrought(row) })),
    answers: { onTime, due: total - waiting },
  };
}
