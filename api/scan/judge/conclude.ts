import type { ConsentService } from '#contract/consent-services';
import type { Finding, ScanReport } from '#contract/scan';
import type { EvidenceLog } from '../evidence/evidence-log';
import type { OwnScripts } from '../evidence/own-scripts';
import { Fixer } from './fixes';
import { Directory } from './identify';
import { compareWithBanner, listServices } from './seen-services';
import { judge, type Judged } from './standing';

type Conclusions = Pick<ScanReport, 'services' | 'comparison' | 'findings' | 'fixes' | 'omitted'>;

/** Names, judges and mends what was seen. Nothing that it returns holds a cookie's value. */
export function conclude(
  log: EvidenceLog,
  own: OwnScripts,
  catalogue: ConsentService[],
  wasAccepted: boolean,
): Conclusions {
  const directory = new Directory(catalogue, own, (host) => log.isSiteHost(host));
  const judged = judge(log, own, directory);
  const fixer = new Fixer(log, own, directory);
  const { fixes, indexOf } = fixer.fix(judged.filter(({ standing }) => standing === 'leak'));
  const hidden = (address: string) => log.cookieValues.hideInAddress(address);

  function toFinding(finding: Judged): Finding {
    const { phase, kind, name, type, host, standing, pages, days, tag, chain } = finding;
    const by = chain[0] && hidden(chain[0].slice(0, 500));
    return {
      phase,
      kind,
      name: kind === 'request' ? hidden(name) : log.cookieValues.hideIn(name),
      service: finding.identity?.id ?? null,
      page: log.cookieValues.hideIn([...pages][0] ?? ''),
      leak: standing === 'leak',
      standing,
      type,
      host,
      at: finding.at.toISOString(),
      pageCount: pages.size,
      days: days && Number(days.toPrecision(3)),
      cause: tag || by ? { tag: tag && fixer.quote(tag), line: tag?.line, by } : null,
      fix: indexOf.get(finding),
    };
  }

  const services = listServices(judged, log);
  return {
    services,
    comparison: own.published && wasAccepted ? compareWithBanner(services, log, directory) : null,
    findings: judged.map(toFinding),
    omitted: log.omitted,
    fixes,
  };
}
