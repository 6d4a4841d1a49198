import { OPTIONAL_CATEGORIES } from '../contract/consent';
import type { SiteConsent } from '../contract/panel-overview';
import { catchUpInTurn } from './catch-up';
import { FIGURE_COLLECTIONS, type FigureDatabase } from './collections';
import { readDays } from './days';
import { addUp, countBy, countIf, type Row, type Source } from './source';

/** A partner's wildcard admits any number of sites. */
const BUSIEST_SITES = 30;

const SUMS = ['acceptedAll', 'rejectedAll', ...OPTIONAL_CATEGORIES] as const;
const CHOSEN = OPTIONAL_CATEGORIES.map((name) => `$categories.${name}`);

interface ConsentDay {
  /** By site and by the revision of its banner. */
  banners: Row<{ origin: string; revision: number }, (typeof SUMS)[number]>[];
}

export const CONSENT_SOURCE: Source = {
  collection: FIGURE_COLLECTIONS.countedReceipts.name,
  edited: false,
  facets: {
    banners: countBy(
      { origin: '$origin', revision: '$revision' },
      {
        // A category that was not yet offered was not refused.
        acceptedAll: countIf({ $and: CHOSEN.map((flag) => ({ $ifNull: [flag, true] })) }),
        rejectedAll: countIf({ $not: { $or: CHOSEN } }),
        ...Object.fromEntries(
          OPTIONAL_CATEGORIES.map((name) => [name, countIf(`$categories.${name}`)]),
        ),
      },
    ),
  },
};

export async function consentFigures(
  database: FigureDatabase,
  firstDay: string,
): Promise<SiteConsent[]> {
  await catchUpInTurn(database, CONSENT_SOURCE);
  const days = await readDays<ConsentDay>(database, CONSENT_SOURCE, firstDay);
  const bySite = days.flatMap(({ figures }) =>
    figures.banners.map((row) => ({ ...row, _id: row._id.origin })),
  );
  return addUp(bySite, SUMS)
    .slice(0, BUSIEST_SITES)
    .map(({ _id: origin, count: total, ...sums }) => ({ origin, total, ...sums }));
}
