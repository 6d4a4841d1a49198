import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import {
  DEFAULT_OVERVIEW_WEEKS,
  OVERVIEW_WEEKS,
  type Overview,
} from '../../../api/contract/panel-overview';
import { PANEL_API } from '../../../api/contract/panel-session';
import { Card, Screen } from '../layout/screen';
import { countOf } from '../ui/format';
import { serviceName, sourceName } from '../ui/names';
import { Loaded } from '../ui/states';
import { BarChart, WeekChart } from './charts';
import { ConsentChoices } from './consent-choices';
import { Headlines } from './headlines';
import './overview.css';

export function OverviewScreen(): ReactNode {
  const [params, setParams] = useSearchParams();
  const weeks =
    OVERVIEW_WEEKS.find((option) => option === params.get('weeks')) ?? DEFAULT_OVERVIEW_WEEKS;
  const query = useQuery<Overview>({ queryKey: [PANEL_API, `overview?weeks=${weeks}`] });

  return (
    <Screen title="Przegląd">
      <div className="segments" role="group" aria-label="Okres">
        {OVERVIEW_WEEKS.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === weeks}
            onClick={() => setParams({ weeks: option })}
          >
            {countOf(Number(option), 'week')}
          </button>
        ))}
      </div>
      <Loaded query={query}>
        {(overview) => (
          <>
            <Headlines overview={overview} />
            <Card
              title="Zapytania w kolejnych tygodniach"
              hint="Bez spamu i wiadomości już usuniętych. Ostatni tydzień jeszcze trwa."
            >
              <WeekChart weeks={overview.weeks} />
            </Card>
            <div className="card-grid">
              <Card title="Według usługi">
                <BarChart
                  rows={overview.services.map(({ service, count }) => [
                    serviceName(service),
                    count,
                  ])}
                  total={overview.total}
                />
              </Card>
              <Card title="Według źródła">
                <BarChart
                  rows={overview.sources.map(({ partner, count }) => [sourceName(partner), count])}
                  total={overview.total}
                />
              </Card>
            </div>
            <ConsentChoices sites={overview.consent} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
