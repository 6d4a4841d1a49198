import { Undo2 } from 'lucide-react';
import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import {
  MESSAGE_STATUSES,
  OPEN_STATUSES,
  STATUS_NAMES,
  type Status,
} from '#contract/panel-messages';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ActionError } from '../ui/states';
import { Quarantine } from './spam-notices';
import { useEdit } from './use-edit';

/** Leaving spam for an open status sends the mail that was held back, so it is never done in passing. */
export function StatusSwitch({ message }: { message: MessageDetail }): ReactNode {
  const { id, status, heldBack, undoStatus, quarantineReasons } = message;
  const edit = useEdit(id, 'status');
  const [releasingTo, setReleasingTo] = useState<Status>();
  // Only a change that was made on this screen is offered for undoing.
  const [made, setMade] = useState<{ from: Status; to: Status }>();
  const segments = useRef<HTMLDivElement>(null);
  const moveTo = (to: Status): void => {
    const change = { from: status, to };
    edit.mutate(change, {
      onSuccess: () => {
        setMade(change);
        setReleasingTo(undefined);
      },
    });
  };
  const undo = ({ detail }: MouseEvent): void => {
    // The button may appear under the second click of a double click on a status.
    if (detail > 1) return;
    // The pressed button is about to go, and would take the keyboard's focus with it.
    segments.current?.querySelector<HTMLElement>(`[value=${undoStatus}]`)?.focus();
    edit.mutate({ from: status, to: undoStatus, undo: true });
  };
  const choose = (to: Status): void => {
    if (to === status || edit.isPending) return;
    if (heldBack && OPEN_STATUSES.includes(to)) setReleasingTo(to);
    else moveTo(to);
  };

  return (
    <>
      {/* Buttons, not a select: arrow keys on a select would save every status on the way. */}
      <div className="segments" ref={segments} role="group" aria-label="Status wiadomości">
        {MESSAGE_STATUSES.map((to) => (
          <button
            key={to}
            type="button"
            value={to}
            aria-pressed={to === status}
            aria-disabled={edit.isPending || undefined}
            onClick={() => choose(to)}
          >
            {STATUS_NAMES[to]}
          </button>
        ))}
      </div>
      {made?.to === status && made.from === undoStatus && (
        <div>
          <Button tone="quiet" icon={Undo2} busy={edit.isPending} onClick={undo}>
            Cofnij zmianę statusu
          </Button>
        </div>
      )}
      {releasingTo ? (
        <Dialog
          title="Przywrócić ze spamu?"
          confirmLabel="Zwolnij i wyślij"
          action={edit}
          onConfirm={() => moveTo(releasingTo)}
          onClose={() => setReleasingTo(undefined)}
        >
          <p>
            Wyślemy wstrzymane powiadomienia i odpowiedzi, także potwierdzenie do nadawcy. Zwolnimy
            też wszystkie wiadomości innych nadawców zatrzymane tylko z&nbsp;powodu tej samej
            treści. Tego nie da się cofnąć.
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
