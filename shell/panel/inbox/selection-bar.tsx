import { Check, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import {
  MAX_STATUS_CHANGES,
  type MessageSummary,
  type Status,
  type StatusChange,
  type StatusChangesView,
} from '../../../api/contract/panel-messages';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { countOf } from '../ui/format';
import { ActionError, Notice } from '../ui/states';
import type { Selection } from './use-selection';
import './selection-bar.css';

const MARKS = {
  new: { button: 'Do nowych', result: 'Przeniesiono do nowych' },
  done: { button: 'Zakończ', result: 'Zakończono' },
  spam: { button: 'Do spamu', result: 'Przeniesiono do spamu' },
} satisfies Partial<Record<Status, object>>;

type Mark = keyof typeof MARKS;

interface Marking {
  changes: StatusChange[];
  /** Absent when this undoes an earlier marking. */
  to?: Mark;
}

interface SelectionBarProps {
  listed: MessageSummary[];
  selection: Selection;
  /** Absent when the whole list is on screen. */
  loadOlder?: () => Promise<MessageSummary[]>;
  loading: boolean;
}

export function SelectionBar({
  listed,
  selection,
  loadOlder,
  loading,
}: SelectionBarProps): ReactNode {
  const { selected, select } = selection;
  const bar = useRef<HTMLDivElement>(null);
  const [confirmingRelease, setConfirmingRelease] = useState(false);
  const mark = useChange(async ({ changes }: Marking) => {
    const skipped: string[] = [];
    for (let at = 0; at < changes.length; at += MAX_STATUS_CHANGES) {
      const body = { changes: changes.slice(at, at + MAX_STATUS_CHANGES) };
      skipped.push(
        ...(await request<StatusChangesView>('PUT', `${MESSAGES_URL}/status`, body)).skipped,
      );
    }
    return { made: changes.filter(({ id }) => !skipped.includes(id)), skipped: skipped.length };
  });
  // The pressed button is about to go, and would take the keyboard's focus with it.
  const keepFocus = (): void => bar.current?.focus({ preventScroll: true });
  const send = (marking: Marking): void => {
    if (mark.isPending) return;
    keepFocus();
    mark.mutate(marking, {
      onSuccess: () => {
        select([]);
        setConfirmingRelease(false);
      },
    });
  };
  const dismiss = (): void => {
    // Above an empty list the whole bar goes.
    if (listed.length === 0) document.querySelector('h1')?.focus();
    else keepFocus();
    mark.reset();
  };
  const changesTo = (to: Status): StatusChange[] =>
    selected
      // Spam is released or left to expire, never closed.
      .filter(({ status }) => status !== to && !(status === 'spam' && to === 'done'))
      .map(({ id, status }) => ({ id, from: status, to }));

  const releases = selected.filter(({ status }) => status === 'spam').length;

  if (listed.length === 0 && mark.isIdle) return null;
  const all = selected.length > 0 && selected.length === listed.length;

  return (
    <div
      className="selection"
      ref={bar}
      tabIndex={-1}
      role="group"
      aria-label="Zaznaczone wiadomości"
    >
      {listed.length > 0 && (
        <div className="selection-bar">
          <label className="tick">
            <input
              type="checkbox"
              ref={(box) => {
                if (box) box.indeterminate = selected.length > 0 && !all;
              }}
              checked={all}
              onChange={() => select(selected.length > 0 ? [] : listed)}
            />
            {selected.length > 0 ? (
              <span>
                <span className="selection-word">Wybrano: </span>
                {selected.length}
              </span>
            ) : (
              'Zaznacz wszystkie'
            )}
          </label>
          {(Object.keys(MARKS) as Mark[])
            .filter((to) => changesTo(to).length > 0)
            .map((to) => (
              <Button
                key={to}
                aria-disabled={mark.isPending || undefined}
                onClick={() =>
                  to === 'new' && releases > 0
                    ? setConfirmingRelease(true)
                    : send({ changes: changesTo(to), to })
                }
              >
                {MARKS[to].button}
              </Button>
            ))}
        </div>
      )}
      {all && loadOlder && (
        <Button tone="quiet" busy={loading} onClick={() => void loadOlder().then(select)}>
          Wczytaj i zaznacz także starsze
        </Button>
      )}
      {confirmingRelease ? (
        <Dialog
          title="Przywrócić ze spamu?"
          confirmLabel="Zwolnij i wyślij"
          action={mark}
          onConfirm={() => send({ changes: changesTo('new'), to: 'new' })}
          onClose={() => setConfirmingRelease(false)}
        >
          <p>
            Zaznaczony spam ({countOf(releases, 'message')}) trafi do nowych. Wyślemy wstrzymane
            powiadomienia, także potwierdzenia do nadawców. Tego nie da się cofnąć.
          </p>
        </Dialog>
      ) : (
        <ActionError error={mark.error} />
      )}
      <div role="status">
        {mark.data && (
          <MarkingResult {...mark.data} to={mark.variables.to} onUndo={send} onClose={dismiss} />
        )}
      </div>
    </div>
  );
}

interface MarkingResultProps {
  made: StatusChange[];
  skipped: number;
  to?: Mark;
  onUndo: (marking: Marking) => void;
  onClose: () => void;
}

function MarkingResult({ made, skipped, to, onUndo, onClose }: MarkingResultProps): ReactNode {
  const undoing = made.map(({ id, from, to }) => ({ id, from: to, to: from }));
  // Leaving spam sends mail, which cannot be taken back.
  const canUndo = to && made.length > 0 && made.every(({ from }) => from !== 'spam');
  return (
    <Notice tone={skipped > 0 ? 'warning' : 'success'} icon={skipped > 0 ? undefined : Check}>
      <p>
        {to ? MARKS[to].result : 'Przywrócono'}: {countOf(made.length, 'message')}.
        {to === 'spam' &&
          made.length > 0 &&
          ' Kolejne wiadomości od tych nadawców lub o takiej samej treści trafią do kwarantanny.'}
        {skipped > 0 && ` Pominięto te, które ktoś w międzyczasie zmienił lub usunął (${skipped}).`}
      </p>
      <div className="cluster">
        {canUndo && (
          <Button icon={Undo2} onClick={() => onUndo({ changes: undoing })}>
            Cofnij
          </Button>
        )}
        <Button tone="quiet" onClick={onClose}>
          Zamknij
        </Button>
      </div>
    </Notice>
  );
}
