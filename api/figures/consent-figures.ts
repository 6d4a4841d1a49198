import { OPTIONAL_CATEGORIES } from '#contract/consent';
import type { BannerEdition, ConsentCounts, SiteConsent } from '#contract/panel-overview';
import { catchUp } from './catch-up';
import { FIGURE_COLLECTIONS, type FigureDatabase } from './collections';
import { readDays } from './days';
import { addUp, countBy, countIf, type Row, type Source } from './source';

/** A partner's wildcard admits any number of sites. */
const BUSIEST_SITES = 30;
const BUSIEST_VERSIONS = 10;

const SUMS = ['acceptedAll', 'rejectedAll', ...OPTIONAL_CATEGORIES] as const;
type Sum = (typeof SUMS)[number];
const CHOSEN = OPTIONAL_CATEGORIES.map((name) => `$categories.${name}`);

interface ConsentDay {
  /** By site, and by its banner's published version or else its revision. */
  banners: Row<{ origin: string; version?: number; revision: number }, Sum>[];
}

export const CONSENT_SOURCE: Source = {
  collection: FIGURE_COLLECTIONS.countedReceipts.name,
  edited: false,
  facets: {
    banners: countBy(
      { origin: '$origin', version: '$banner.version', revision: '$revision' },
      {
        // A category that was not yet offered was not refused.
        acceptedAll: countIf({ $and: CHOSEN.map((flag) => ({ $ifNull: [flag, true] })) }),
        rejectedAll: countIf({ $not: { $or: [...CHOSEN, { $first: '$services' }] } }),
        ...Object.fromEntries(
          OPTIONAL_CATEGORIES.map((name) => [name, countIf(`$categories.${name}`)]),
        ),
      },
    ),
  },
};

const toCounts = ({ _id, count: total, ...sums }: Row<string, Sum>): ConsentCounts => ({
  total,
  ...sums,
});

/** The published versions, newest first, and then the revisions of a banner set by attributes. */
function byVersion(rows: ConsentDay['banners']): SiteConsent['versions'] {
  const keyed = rows.map((row) => {
    const { version = null, revision } = row._id;
    return { ...row, _id: JSON.stringify({ version, revision }) };
  });
  return addUp(keyed, SUMS)
    .slice(0, BUSIEST_VERSIONS)
    .map((row) => ({ ...(JSON.parse(row._id) as BannerEdition), ...toCounts(row) }))
    .sort(
      (one, other) => (other.version ?? 0) - (one.version ?? 0) || other.revision - one.revision,
    );
}

export async function consentFigures(
  database: FigureDatabase,
  firstDay: string,
): Promise<SiteConsent[]> {
  await catchUp(database, CONSENT_SOURCE);
  const days = await readDays<ConsentDay>(database, CONSENT_SOURCE, firstDay);
  const rows = days.flatMap(({ figures }) => figures.banners);
  const bySite = rows.map((row) => ({ ...row, _id: row._id.origin }));
  return addUp(bySite, SUMS)
    .slice(0, BUSIEST_SITES)
    .map((site) => ({
      origin: site._id,
      ...toCounts(site),
      versions: byVersion(rows.filter(({ _id }) => _id.origin === site._id)),
    }));
}
