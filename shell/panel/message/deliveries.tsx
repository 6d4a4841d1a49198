import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { Button } from '../ui/button';
import { ActionError } from '../ui/states';
import { DeliveryState } from './delivery-state';

export function Deliveries({ message }: { message: MessageDetail }): ReactNode {
  const retry = useChange((channel: string) =>
    request('POST', `${MESSAGES_URL}/${message.id}/deliveries/${channel}/retry`),
  );
  const isSpam = message.status === 'spam';
  const retried = message.deliveries.find(({ channel }) => channel === retry.variables);
  const hasArrived = retried?.state === 'sent';

  return (
    <section className="stack">
      <h3>Wysyłki</h3>
      {message.deliveries.length === 0 ? (
        <p className="muted small">
          {message.heldBack
            ? 'Nikogo nie powiadomiono, bo wiadomość trafiła do spamu.'
            : 'Nikogo nie powiadomiono: poczta i webhook nie były skonfigurowane.'}
        </p>
      ) : (
        <ul className="deliveries stack">
          {message.deliveries.map((delivery) => {
            const { channel, label, state } = delivery;
            return (
              <li key={channel}>
                {label}
                <DeliveryState
                  delivery={delivery}
                  whenPartial="Nie dotarło do wszystkich adresatów."
                />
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
        {hasArrived
          ? 'Ponowiona wysyłka się udała.'
          : retry.isSuccess && 'Wysyłka wróciła do kolejki.'}
      </p>
      <ActionError error={hasArrived ? null : retry.error} />
    </section>
  );
}
