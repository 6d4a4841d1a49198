import { RotateCw, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import type { ReplyEntry } from '#contract/panel-timeline';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { useNow } from '../inbox/deadline';
import { Button } from '../ui/button';
import { ActionError } from '../ui/states';
import { DeliveryState } from './delivery-state';

/** Until then a reply offers no button, which the second click of a double one could hit. */
const LATE_MS = 60_000;

export function SentReply({
  message,
  reply,
}: {
  message: MessageDetail;
  reply: ReplyEntry;
}): ReactNode {
  const { id, at, text, delivery } = reply;
  const { state } = delivery;
  const status = useRef<HTMLDivElement>(null);
  const change = useChange(async (action: 'retry' | 'cancel') => {
    await request('POST', `${MESSAGES_URL}/${message.id}/replies/${id}/${action}`);
    // The pressed button is about to go, and would take the keyboard's focus with it.
    status.current?.focus({ preventScroll: true });
  });
  const isLate = useNow() - Date.parse(at) > LATE_MS;
  const isStuck = state === 'failed' || state === 'retrying' || (state === 'pending' && isLate);
  // A release from spam would send it.
  const isPaused = delivery.skipReason === 'spam' && message.heldBack;
  const busyWith = change.isPending && change.variables;

  return (
    <div className="timeline-reply stack" data-state={state}>
      <p className="typed" lang={message.lang} dir="auto">
        {text}
      </p>
      <div ref={status} role="status" tabIndex={-1}>
        <DeliveryState
          delivery={delivery}
          whenPartial={
            state === 'sent'
              ? 'Odpowiedź wyszła do klienta, ale jej kopia do autora nie.'
              : 'Wyszła tylko kopia do autora. Klient nie dostał odpowiedzi.'
          }
        />
      </div>
      {(isStuck || isPaused) && (
        <div className="cluster">
          {isStuck && message.status !== 'spam' && (
            <Button
              icon={RotateCw}
              busy={busyWith === 'retry'}
              onClick={() => change.mutate('retry')}
            >
              Wyślij ponownie
            </Button>
          )}
          <Button
            icon={X}
            tone="quiet"
            busy={busyWith === 'cancel'}
            onClick={() => change.mutate('cancel')}
          >
            Anuluj wysyłkę
          </Button>
        </div>
      )}
      {/* A retry that came too late got what it wanted, but a cancellation did not. */}
      <ActionError error={isStuck || change.variables === 'cancel' ? change.error : null} />
    </div>
  );
}
