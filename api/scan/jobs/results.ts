// What is stored of a finished scan, and what in it is new.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Binary } from 'mongodb';
import type { ScanFailure } from '#contract/panel-scans';
import type { ScanReport } from '#contract/scan';
import { siteOf } from '../addresses';
import { Outline } from '../report/outline';
import type { Concern, ScanCollections, ScanDocument } from './collections';
import type { ScanEnding } from './queue';

/** The report has them all. */
const MAX_LISTED_SERVICES = 100;
const MAX_CONCERNS = 500;
const COMPARED_SCANS = 10;

const unfinished = (name: string): Concern => ({ kind: 'unfinished', name });
/** A site without our banner can be tested no further, so that gap hides nothing. */
const isGap = ({ kind, name }: Concern) => kind === 'unfinished' && name !== 'no-banner';
const keyOf = ({ kind, name }: Concern) => `${kind} ${name}`;

/** Coarse enough that a site which has not changed gives the same ones every week. */
function concernsOf({ findings, services, gaps }: ScanReport): Concern[] {
  const found = findings.flatMap(({ standing, service, kind, host, name }): Concern[] => {
    if (standing !== 'leak' && standing !== 'question') return [];
    const known = service && services.find((row) => row.service === service)?.name;
    const unknown = kind === 'request' ? siteOf(host) : name.replace(/[\da-f-]{8,}|\d{3,}/gi, '*');
    return [{ kind: standing, name: (known ?? unknown).slice(0, 100) }];
  });
  const undeclared = services.flatMap(({ undeclared, name }): Concern[] =>
    undeclared ? [{ kind: 'undeclared', name }] : [],
  );
  const all = [...gaps.map(({ reason }) => unfinished(reason)), ...found, ...undeclared];
  return [...new Map(all.map((concern) => [keyOf(concern), concern])).values()].slice(
    0,
    MAX_CONCERNS,
  );
}

/**
 * Against the last week with no gap and those since, because a scan that broke off shows nothing to
 * be mended. Staff's own scans count only for the first week: the mail may be for somebody else.
 */
async function newAmong(
  { scans }: ScanCollections,
  { partnerId, url }: ScanDocument,
  concerns: Concern[],
): Promise<Concern[]> {
  const options = {
    sort: { createdAt: -1 },
    limit: COMPARED_SCANS,
    projection: { concerns: 1 },
  } as const;
  const concernsAt = (weekly: boolean) =>
    scans
      .find({ partnerId, url, weekly, concerns: { $exists: true } }, options)
      .map((scan) => scan.concerns ?? [])
      .toArray();
  const weeks = await concernsAt(true);
  const earlier = weeks.length > 0 ? weeks : await concernsAt(false);
  const lastWhole = earlier.findIndex((ofOneScan) => !ofOneScan.some(isGap));
  const known = earlier
    .slice(0, lastWhole < 0 ? undefined : lastWhole + 1)
    .flat()
    .map(keyOf);
  return concerns.filter((concern) => !known.includes(keyOf(concern)));
}

export async function endingOf(
  database: ScanCollections,
  scan: ScanDocument,
  result: ScanReport | ScanFailure,
): Promise<ScanEnding> {
  const concerns = typeof result === 'string' ? [unfinished(result)] : concernsOf(result);
  const news = scan.weekly ? await newAmong(database, scan, concerns) : [];
  const common = { concerns, ...(news.length > 0 && { news, mailDueAt: new Date() }) };
  if (typeof result === 'string') return { ...common, failure: result };

  const { verdict, phases, services, comparison } = result;
  const outline = new Outline(result, 'pl');
  const gaps = outline.gaps.map(({ text, about }) => `${text} ${about}`.trim());
  return {
    ...common,
    summary: {
      verdict,
      phases,
      services: services.slice(0, MAX_LISTED_SERVICES),
      comparison,
      text: outline.summary,
      gaps,
    },
    report: new Binary(await promisify(gzip)(JSON.stringify(result))),
  };
}

export async function findReport(
  { scans }: ScanCollections,
  id: string,
): Promise<ScanReport | undefined> {
  const packed = (await scans.findOne({ _id: id }))?.report?.value();
  return packed && (JSON.parse(String(await promisify(gunzip)(packed))) as ScanReport);
}
