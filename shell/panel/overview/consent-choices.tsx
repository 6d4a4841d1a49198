import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { CATEGORY_TEXTS, OPTIONAL_CATEGORIES } from '#contract/consent';
import type { SiteConsent } from '#contract/panel-overview';
import { may } from '#contract/roles';
import { Card } from '../layout/screen';
import { useSession } from '../session/session';
import { countOf, formatNumber, formatShare } from '../ui/format';
import { BarChart } from './charts';

function VersionRates({ site }: { site: SiteConsent }): ReactNode {
  return (
    <table className="version-rates" aria-label={`Wersje banera: ${site.origin}`}>
      <thead>
        <tr>
          <th>Baner</th>
          <th>Decyzje</th>
          <th>Zgoda na wszystkie</th>
          <th>Tylko niezbędne</th>
        </tr>
      </thead>
      <tbody>
        {site.versions.map(({ version, revision, total, acceptedAll, rejectedAll }) => (
          <tr key={`${version}/${revision}`}>
            <th scope="row">{version ? `Wersja ${version}` : `W kodzie, rewizja ${revision}`}</th>
            <td>{formatNumber(total)}</td>
            <td>{formatShare(acceptedAll, total)}</td>
            <td>{formatShare(rejectedAll, total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ConsentChoices({ sites }: { sites: SiteConsent[] }): ReactNode {
  const { role } = useSession();
  return (
    <Card title="Decyzje w banerze cookies" hint="Każda decyzja liczy się osobno, także zmieniona.">
      {sites.length === 0 && <p className="muted">W tym okresie nikt nie użył banera.</p>}
      <div className="consent-sites">
        {sites.map((site) => (
          <div key={site.origin} className="stack">
            <div>
              <h3>{site.origin}</h3>
              <p className="muted small">{countOf(site.total, 'choice')}</p>
            </div>
            <BarChart
              total={site.total}
              rows={[
                ['Zgoda na wszystkie', site.acceptedAll],
                ['Wybór częściowy', site.total - site.acceptedAll - site.rejectedAll],
                ['Tylko niezbędne', site.rejectedAll],
              ]}
            />
            <p className="muted small">
              {OPTIONAL_CATEGORIES.map(
                (name) =>
                  `${CATEGORY_TEXTS[name].pl.name}\u00a0${formatShare(site[name], site.total)}`,
              ).join(' · ')}
            </p>
            <VersionRates site={site} />
          </div>
        ))}
      </div>
      {may(role, 'personal_data') && (
        <p className="small">
          <Link href="/rodo">Znajdź lub wyeksportuj potwierdzenia zgód</Link>
        </p>
      )}
    </Card>
  );
}
