import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Overview } from '#contract/panel-overview';
import { RESPONSE_HOURS } from '#contract/response-times';
import { may } from '#contract/roles';
import { useCounts } from '../inbox/use-messages';
import { useSession } from '../session/session';
import { formatCapped, formatNumber, formatShare } from '../ui/format';

export function Headlines({ overview }: { overview: Overview }): ReactNode {
  const { role } = useSession();
  const { onTime, due } = overview.answers;
  const won = overview.services.reduce((sum, { outcomes }) => sum + outcomes.won, 0);
  return (
    <dl className="headlines">
      <div className="card">
        <dt>Zapytania</dt>
        <dd className="headline">{formatNumber(overview.total)}</dd>
        <dd className="muted small">w wybranym okresie</dd>
      </div>
      <div className="card">
        <dt>Wygrane</dt>
        <dd className="headline">{formatNumber(won)}</dd>
        <dd className="muted small">spośród tych zapytań</dd>
      </div>
      <div className="card">
        <dt>Odpowiedzi w ciągu {RESPONSE_HOURS.answer}&nbsp;godzin</dt>
        <dd className="headline">{due ? formatShare(onTime, due) : '–'}</dd>
        <dd className="muted small">
          {formatNumber(onTime)} z {formatNumber(due)}, bez tych, na które jest jeszcze czas
        </dd>
      </div>
      {may(role, 'enquiries') && <OverdueNow />}
    </dl>
  );
}

function OverdueNow(): ReactNode {
  const overdue = useCounts()?.overdue;
  return (
    <div className="card" data-overdue={overdue ? '' : undefined}>
      <dt>Teraz po terminie</dt>
      <dd className="headline">{overdue === undefined ? '–' : formatCapped(overdue)}</dd>
      <dd className="small">
        <Link href="/?status=overdue">Pokaż zaległe</Link>
      </dd>
    </div>
  );
}
