import { Check, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import {
  MAX_STATUS_CHANGES,
  type MessageSummary,
  type Status,
  type StatusChange,
  type StatusChangesView,
} from '#contract/panel-messages';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { countOf, formatDay } from '../ui/format';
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
  /** It sends mail that was held back, which cannot be undone. */
  isRelease?: boolean;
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
  const mark = useChange(async ({ changes, to }: Marking) => {
    const answers: StatusChangesView[] = [];
    for (let at = 0; at < changes.length; at += MAX_STATUS_CHANGES) {
      const body = { changes: changes.slice(at, at + MAX_STATUS_CHANGES), undo: !to };
      answers.push(await request<StatusChangesView>('PUT', `${MESSAGES_URL}/status`, body));
    }
    const skipped = answers.flatMap((answer) => answer.skipped);
    return {
      made: changes.filter(({ id }) => !skipped.includes(id)),
      skipped: skipped.length,
      firstExpiresAt: answers.flatMap((answer) => answer.firstExpiresAt ?? []).sort()[0],
    };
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
      .filter(({ status }) => status !== to)
      .map(({ id, status }) => ({ id, from: status, to }));

  const releases = selected.filter(({ heldBack }) => heldBack).length;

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
          onConfirm={() => send({ changes: changesTo('new'), to: 'new', isRelease: true })}
          onClose={() => setConfirmingRelease(false)}
        >
          <p>
            Zaznaczony spam ({countOf(releases, 'message')}) trafi do nowych. Wyślemy wstrzymane
            powiadomienia i odpowiedzi, także potwierdzenia do nadawców. Zwolnimy też wszystkie inne
            wiadomości zatrzymane tylko z&nbsp;powodu tej samej treści. Tego nie da się cofnąć.
          </p>
        </Dialog>
      ) : (
        <ActionError error={mark.error} />
      )}
      <div role="status">
        {mark.data && (
          <MarkingResult {...mark.data} marking={mark.variables} onUndo={send} onClose={dismiss} />
        )}
      </div>
    </div>
  );
}

interface MarkingResultProps {
  made: StatusChange[];
  skipped: number;
  firstExpiresAt?: string;
  marking: Marking;
  onUndo: (marking: Marking) => void;
  onClose: () => void;
}

function MarkingResult(props: MarkingResultProps): ReactNode {
  const { made, skipped, firstExpiresAt, marking, onUndo, onClose } = props;
  const { to, isRelease } = marking;
  const undoing = made.map(({ id, from, to }) => ({ id, from: to, to: from }));
  const canUndo = to && made.length > 0 && !isRelease;
  return (
    <Notice tone={skipped > 0 ? 'warning' : 'success'} icon={skipped > 0 ? undefined : Check}>
      <p>
        {to ? MARKS[to].result : 'Przywrócono'}: {countOf(made.length, 'message')}.
        {to === 'spam' &&
          made.length > 0 &&
          ' Filtr spamu uwzględni tych nadawców i tę treść przy kolejnych wiadomościach.'}
        {skipped > 0 && ` Pominięto te, które ktoś w międzyczasie zmienił lub usunął (${skipped}).`}
      </p>
      {to && to !== 'new' && firstExpiresAt && (
        <p>
          {made.length > 1 ? 'Pierwsza z nich' : 'Wiadomość'} zostanie usunięta{' '}
          {formatDay(firstExpiresAt)}
        </p>
      )}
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
