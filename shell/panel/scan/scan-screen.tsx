import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { ScansView } from '#contract/panel-scans';
import { Screen } from '../layout/screen';
import { PartnerTrail } from '../partners/partner-trail';
import { Loaded } from '../ui/states';
import { HistoryCard } from './history-card';
import { ResultCard } from './result-card';
import { StartCard } from './start-card';
import { useScans } from './use-scans';
import { WeeklyCard } from './weekly-card';
import './scan.css';

function PartnerScans({ view }: { view: ScansView }): ReactNode {
  const [url, setUrl] = useState(view.startUrl);
  return (
    <div className="scan-layout">
      <div className="stack">
        <StartCard view={view} url={url} onUrl={setUrl} />
        {view.result && <ResultCard view={view} result={view.result} />}
      </div>
      <div className="stack">
        {(view.hasBrowser || view.weekly) && <WeeklyCard view={view} url={url} />}
        <HistoryCard scans={view.scans} />
      </div>
    </div>
  );
}

export function ScanScreen(): ReactNode {
  const [query] = useSearchParams();
  const scans = useScans(query.get('partner') ?? '');
  return (
    <Screen title="Skan witryny">
      <PartnerTrail of={scans.data} />
      <Loaded query={scans}>{(view) => <PartnerScans key={view.partner} view={view} />}</Loaded>
    </Screen>
  );
}
