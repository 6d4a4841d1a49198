import { useState, type ReactNode } from 'react';
import type { MessageDetail } from '../../../api/contract/panel-message-detail';
import {
  MESSAGE_STATUSES,
  OPEN_STATUSES,
  STATUS_NAMES,
  type Status,
} from '../../../api/contract/panel-messages';
import { Dialog } from '../ui/dialog';
import { ActionError } from '../ui/states';
import { Quarantine } from './spam-notices';
import { useEdit } from './use-edit';

/** Leaving spam for an open status sends the mail that was held back, so it is never done in passing. */
export function StatusSwitch({ message }: { message: MessageDetail }): ReactNode {
  const { id, status, quarantineReasons } = message;
  const edit = useEdit(id, 'status');
  const [releasingTo, setReleasingTo] = useState<Status>();
  const moveTo = (to: Status): void =>
    edit.mutate({ from: status, to }, { onSuccess: () => setReleasingTo(undefined) });
  const choose = (to: Status): void => {
    if (to === status || edit.isPending) return;
    if (status === 'spam' && OPEN_STATUSES.includes(to)) setReleasingTo(to);
    else moveTo(to);
  };

  return (
    <>
      {/* Buttons, not a select: arrow keys on a select would save every status on the way. */}
      <div className="segments" role="group" aria-label="Status wiadomości">
        {MESSAGE_STATUSES.map((to) => (
          <button
            key={to}
            type="button"
            aria-pressed={to === status}
            aria-disabled={edit.isPending || undefined}
            onClick={() => choose(to)}
          >
            {STATUS_NAMES[to]}
          </button>
        ))}
      </div>
      {releasingTo ? (
        <Dialog
          title="Przywrócić ze spamu?"
          confirmLabel="Zwolnij i wyślij"
          action={edit}
          onConfirm={() => moveTo(releasingTo)}
          onClose={() => setReleasingTo(undefined)}
        >
          <p>
            Wyślemy powiadomienia, które zostały wstrzymane, także potwierdzenie do nadawcy. Tego
            nie da się cofnąć.
          </p>
        </Dialog>
      ) : (
        <ActionError error={edit.error} />
      )}
      {quarantineReasons && (
        <Quarantine
          reasons={quarantineReasons}
          busy={edit.isPending}
          onRelease={() => moveTo('new')}
        />
      )}
    </>
  );
}
