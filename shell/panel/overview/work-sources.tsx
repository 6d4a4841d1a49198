import type { ReactNode } from 'react';
import { OWN_SITE, PARTNER_SOURCE_PREFIX } from '#contract/panel-messages';
import { BUSIEST_CAMPAIGNS, type Overview } from '#contract/panel-overview';
import { may } from '#contract/roles';
import { toQueryString, type FilterChange } from '../inbox/filter';
import { Card } from '../layout/screen';
import { useSession } from '../session/session';
import { serviceName, sourceName } from '../ui/names';
import { WorkTable } from './work-table';

const CAMPAIGN_HINT =
  'Nazwa kampanii pochodzi z kodu widżetu, a gdy jej tam nie ma – z parametru utm_campaign.';

/** Which services, partners and campaigns bring work. */
export function WorkSources({ overview }: { overview: Overview }): ReactNode {
  const { role } = useSession();
  const { total, weeks, services, sources, campaigns } = overview;
  const inbox = (filter: FilterChange) =>
    may(role, 'enquiries') ? `/${toQueryString({ ...filter, from: weeks[0]?.start })}` : undefined;
  if (total === 0) {
    return (
      <Card title="Według usługi, źródła i kampanii">
        <p className="muted">W tym okresie nie było zapytań.</p>
      </Card>
    );
  }
  const mayBeMore = campaigns.length === BUSIEST_CAMPAIGNS;
  return (
    <>
      <Card
        title="Według usługi"
        hint="Wynik wybiera się przy zamykaniu sprawy, więc nie każde zapytanie go ma."
      >
        <WorkTable
          heading="Usługa"
          rows={services.map((row) => ({
            ...row,
            name: serviceName(row.service),
            href: inbox({ service: row.service ?? 'none' }),
          }))}
          total={total}
        />
      </Card>
      <Card title="Według źródła">
        <WorkTable
          heading="Źródło"
          rows={sources.map((row) => ({
            ...row,
            name: sourceName(row.partner),
            href: inbox({ source: row.partner ? PARTNER_SOURCE_PREFIX + row.partner : OWN_SITE }),
          }))}
          total={total}
        />
      </Card>
      <Card
        title="Według kampanii"
        hint={CAMPAIGN_HINT + (mayBeMore ? ` Pokazujemy ${BUSIEST_CAMPAIGNS} największych.` : '')}
      >
        {campaigns.length === 0 ? (
          <p className="muted">W tym okresie żadne zapytanie nie przyszło z kampanii.</p>
        ) : (
          <WorkTable
            heading="Kampania"
            rows={campaigns.map((row) => ({ ...row, name: row.campaign }))}
            total={total}
          />
        )}
      </Card>
    </>
  );
}
