import { SCAN_FAILURES, type ScansView, type ScanView } from '#contract/panel-scans';
import type { PartnerDocument } from '../../partners/collections';
import { isAmong } from '../../partners/origins';
import type { ScanDocument } from '../../scan/jobs/collections';
import { recipientsOf } from '../../scan/jobs/recipients';
import { hasBrowser } from '../../scan/jobs/worker';
import type { StaffParts } from '../parts';
import { missingFrom, workingDraft } from './found-services';

const LISTED_SCANS = 12;

function toView({
  _id,
  url,
  createdAt,
  weekly,
  openFor,
  leaseId,
  progress,
  failure,
  summary,
}: ScanDocument): ScanView {
  const state = openFor ? (leaseId ? 'running' : 'queued') : failure ? 'failed' : 'done';
  const sawNothing = summary?.verdict === 'unfinished' && summary.phases.length === 0;
  return {
    id: _id,
    url,
    createdAt: createdAt.toISOString(),
    weekly,
    state,
    progress,
    problem: failure ? SCAN_FAILURES[failure] : sawNothing ? summary.gaps[0] : undefined,
    verdict: summary?.verdict,
  };
}

/** Where the last one began, or else the partner's first address. A wildcard alone is taken for `www`. */
function startUrlOf({ origins }: PartnerDocument, last?: string): string {
  if (last && isAmong(origins, new URL(last).origin)) return last;
  return `${origins.find((origin) => !origin.includes('*')) ?? origins[0]?.replace('*', 'www')}/`;
}

export async function scansView(
  { config, database }: StaffParts,
  partner: PartnerDocument,
  username: string,
): Promise<ScansView> {
  const { _id: partnerId, name, origins } = partner;
  const sort = { createdAt: -1 } as const;
  const withoutDetails = { report: 0, concerns: 0, news: 0 };
  const [scans, latest, schedule, draft] = await Promise.all([
    database.scans
      .find(
        { partnerId },
        { sort, limit: LISTED_SCANS, projection: { ...withoutDetails, 'summary.services': 0 } },
      )
      .toArray(),
    database.scans.findOne(
      { partnerId, $or: [{ 'summary.phases': 'before' }, { 'summary.verdict': 'leaks' }] },
      { sort, projection: withoutDetails },
    ),
    database.scanSchedules.findOne({ _id: partnerId }),
    workingDraft(database, partnerId),
  ]);
  const account = await database.users.findOne({ username: schedule?.username ?? username });
  const addable = missingFrom(draft, latest?.summary?.services ?? []).map(
    (service) => service.name,
  );
  return {
    partner: name,
    origins,
    startUrl: startUrlOf(partner, scans[0]?.url),
    hasBrowser: await hasBrowser(config, database),
    scans: scans.map(toView),
    result: latest?.summary ? { ...latest.summary, id: latest._id, addable } : null,
    weekly: schedule && {
      url: schedule.url,
      nextAt: schedule.nextAt.toISOString(),
      isRegistered: isAmong(origins, new URL(schedule.url).origin),
    },
    recipients: recipientsOf(config, account?.email),
  };
}
