import { useId, useRef, type ReactNode } from 'react';
import { OUTCOME_LABELS, OUTCOMES } from '#contract/outcomes';
import type { MessageDetail } from '#contract/panel-message-detail';
import { Button } from '../ui/button';
import { ActionError } from '../ui/states';
import { useEdit } from './use-edit';

export function OutcomeChoice({ message }: { message: MessageDetail }): ReactNode {
  const edit = useEdit(message.id, 'outcome');
  const titleId = useId();
  const group = useRef<HTMLDivElement>(null);
  const takeBack = (): void => {
    // The pressed button is about to go, and would take the keyboard's focus with it.
    group.current?.focus();
    edit.mutate({ from: message.outcome, outcome: null });
  };
  return (
    <div className="outcome stack" ref={group} tabIndex={-1} role="group" aria-labelledby={titleId}>
      <p>
        <strong id={titleId}>Jak zakończyła się sprawa?</strong>{' '}
        {!message.outcome && <span className="muted">Możesz to pominąć.</span>}
      </p>
      <div className="cluster">
        {OUTCOMES.map((outcome) => (
          <Button
            key={outcome}
            aria-pressed={outcome === message.outcome}
            aria-disabled={edit.isPending || undefined}
            onClick={() => edit.isPending || edit.mutate({ from: message.outcome, outcome })}
          >
            {OUTCOME_LABELS[outcome]}
          </Button>
        ))}
        {message.outcome && (
          <Button tone="quiet" onClick={takeBack}>
            Usuń wynik
          </Button>
        )}
      </div>
      <ActionError error={edit.error} />
    </div>
  );
}
