import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { DEFAULT_OVERVIEW_WEEKS, OVERVIEW_WEEKS, type Overview } from '#contract/panel-overview';
import { PANEL_API } from '#contract/panel-session';
import { useLiveQuery } from '../data/query-client';
import { Card, Screen } from '../layout/screen';
import { countOf } from '../ui/format';
import { Loaded } from '../ui/states';
import { Segments } from '../ui/segments';
import { WeekChart } from './charts';
import { ConsentChoices } from './consent-choices';
import { GoLive } from './go-live';
import { Headlines } from './headlines';
import { WorkSources } from './work-sources';
import './overview.css';

export function OverviewScreen(): ReactNode {
  const [params, setParams] = useSearchParams();
  const weeks =
    OVERVIEW_WEEKS.find((option) => option === params.get('weeks')) ?? DEFAULT_OVERVIEW_WEEKS;
  const query = useLiveQuery<Overview>({ queryKey: [PANEL_API, `overview?weeks=${weeks}`] });

  return (
    <Screen title="Przegląd">
      <GoLive />
      <Segments
        label="Okres"
        value={weeks}
        options={OVERVIEW_WEEKS.map((option) => [option, countOf(Number(option), 'week')])}
        onChange={(option) => setParams({ weeks: option })}
      />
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
            <WorkSources overview={overview} />
            <ConsentChoices sites={overview.consent} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
