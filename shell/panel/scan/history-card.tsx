import type { ReactNode } from 'react';
import type { ScanView } from '#contract/panel-scans';
import { SCAN_DAYS } from '#contract/retention';
import { Card } from '../layout/screen';
import { Badge } from '../ui/badge';
import { formatMoment } from '../ui/format';
import { isOpen, reportUrl, VERDICT_TONES } from './use-scans';

const SHORT_VERDICTS = { clean: 'Bez wycieków', leaks: 'Wycieki', unfinished: 'Nieukończony' };

export function HistoryCard({ scans }: { scans: ScanView[] }): ReactNode {
  const ended = scans.filter((scan) => !isOpen(scan));
  if (ended.length === 0) return null;
  return (
    <Card title="Historia" hint={`Raporty przechowujemy przez ${SCAN_DAYS} dni.`}>
      <ol className="entries">
        {ended.map(({ id, url, createdAt, weekly, verdict }) => (
          <li key={id}>
            <div>
              {verdict ? (
                <a href={reportUrl(id)} target="_blank" rel="noopener">
                  {formatMoment(createdAt)}
                </a>
              ) : (
                formatMoment(createdAt)
              )}
              <p className="muted small">
                {url}
                {weekly && ' · cotygodniowy'}
              </p>
            </div>
            <Badge tone={verdict && VERDICT_TONES[verdict]}>
              {verdict ? SHORT_VERDICTS[verdict] : 'Błąd'}
            </Badge>
          </li>
        ))}
      </ol>
    </Card>
  );
}
