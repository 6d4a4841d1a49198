import type { Mark, ScanReport, SeenService, Standing } from '#contract/scan';
import { siteOf } from '../addresses';
import type { EvidenceLog } from '../evidence/evidence-log';
import type { Directory } from './identify';
import type { Judged } from './standing';

const WORST_FIRST: Mark[] = ['leak', 'question', 'seen'];

const markOf = (standing: Standing): Mark =>
  standing === 'leak' || standing === 'question' ? standing : 'seen';
const worstOf = (marks: (Mark | undefined)[]) =>
  WORST_FIRST.findIndex((mark) => marks.includes(mark));

function addTo(list: string[], item: string): void {
  if (!list.includes(item)) list.push(item);
}

/** One row for each service, and for each site that nothing names. The worst come first. */
export function listServices(findings: Judged[], log: EvidenceLog): SeenService[] {
  const rows = new Map<string, SeenService>();
  for (const { identity, broughtBy, host, owner, kind, name, phase, standing } of findings) {
    const id = identity?.id ?? siteOf(owner);
    const row = rows.get(id) ?? {
      service: identity?.id ?? null,
      name: identity?.name ?? id,
      source: identity?.source ?? (log.isSiteHost(owner) ? 'site' : 'unknown'),
      category: identity?.category,
      hosts: [],
      cookies: [],
      marks: {},
      undeclared: false,
    };
    rows.set(id, row);
    if (kind === 'request' || !log.isSiteHost(host)) addTo(row.hosts, host);
    else if (kind === 'cookie') addTo(row.cookies, log.cookieValues.hideIn(name));
    row.marks[phase] = WORST_FIRST[worstOf([row.marks[phase], markOf(standing)])];
    row.undeclared ||=
      !['banner', 'site'].includes(row.source) &&
      !broughtBy &&
      identity?.trade !== 'consent-provider';
  }
  const rank = ({ marks }: SeenService) => worstOf(Object.values(marks));
  return [...rows.values()].sort(
    (one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name),
  );
}

export function compareWithBanner(
  services: SeenService[],
  log: EvidenceLog,
  { declared }: Directory,
): NonNullable<ScanReport['comparison']> {
  // A service that runs from the site's own files shows only by its marked tag.
  const isSeen = (id: string) =>
    log.markedServices.has(id) || services.some(({ service }) => service === id);
  return {
    undeclared: services.flatMap(({ undeclared, marks, name }) =>
      undeclared && marks.accepted ? name : [],
    ),
    unseen: declared.flatMap(({ id, name }) => (isSeen(id) ? [] : name)),
  };
}
