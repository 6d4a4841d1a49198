import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeliveryView, MessageDetail, SkipReason } from '../../../api/contract/panel-messages';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { Badge, type Tone } from '../ui/badge';
import { Button } from '../ui/button';
import { countOf, formatMoment } from '../ui/format';
import { ActionError } from '../ui/states';

const STATES: Record<DeliveryView['state'], [name: string, tone: Tone]> = {
  pending: ['W kolejce', 'neutral'],
  retrying: ['Ponawiamy', 'warning'],
  sent: ['Wysłano', 'success'],
  failed: ['Nie wysłano', 'danger'],
  skipped: ['Pominięto', 'neutral'],
};

const SKIP_REASONS: Record<SkipReason, string> = {
  suspect: 'wiadomość ma cechy spamu',
  overall_cap: 'łączny limit potwierdzeń',
  spam: 'oznaczono jako spam',
  answered: 'odpowiedź już wysłano',
  recipient_cap: 'limit potwierdzeń na ten adres',
};

function describe(delivery: DeliveryView): string {
  const { sentAt, skipReason, lastError, attempts, nextAttemptAt } = delivery;
  if (sentAt) return formatMoment(sentAt);
  if (skipReason) return SKIP_REASONS[skipReason];
  if (!lastError) return '';
  const next = nextAttemptAt ? `, następna ${formatMoment(nextAttemptAt)}` : '';
  return `${lastError} · ${countOf(attempts, 'attempt')}${next}`;
}

export function Deliveries({ message }: { message: MessageDetail }): ReactNode {
  const retry = useChange((channel: string) =>
    request('POST', `${MESSAGES_URL}/${message.id}/deliveries/${channel}/retry`),
  );
  const isSpam = message.status === 'spam';

  return (
    <section className="stack">
      <h3>Wysyłki</h3>
      {message.deliveries.length === 0 ? (
        <p className="muted small">
          {isSpam
            ? 'Spamu nigdzie nie wysyłamy.'
            : 'Nikogo nie powiadomiono: poczta i webhook nie były skonfigurowane.'}
        </p>
      ) : (
        <ul className="deliveries stack">
          {message.deliveries.map((delivery) => {
            const { channel, label, state } = delivery;
            const [stateName, tone] = STATES[state];
            return (
              <li key={channel}>
                {label}
                <p className="muted small">
                  <Badge tone={tone}>{stateName}</Badge> {describe(delivery)}
                </p>
                {!isSpam && (state === 'failed' || state === 'retrying') && (
                  <Button
                    icon={RotateCw}
                    busy={retry.isPending && retry.variables === channel}
                    onClick={() => retry.mutate(channel)}
                  >
                    Ponów teraz<span className="visually-hidden">: {label}</span>
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <p className="muted small" role="status">
        {retry.isSuccess && 'Wysyłka wróciła do kolejki. Odśwież, aby zobaczyć wynik.'}
      </p>
      <ActionError error={retry.error} />
    </section>
  );
}
