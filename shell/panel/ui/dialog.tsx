import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './button';
import { onSubmitFields } from './field';
import { ActionError } from './states';

interface DialogProps {
  title: string;
  confirmLabel: string;
  tone?: 'primary' | 'danger';
  action?: { isPending: boolean; error: Error | null };
  /** For an answer that is shown only once: closing would lose it, and not stop the request. */
  locked?: boolean;
  /** For a list of changes. */
  wide?: boolean;
  cannotConfirm?: boolean;
  onConfirm: (fields: Record<string, string>) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A modal question, open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const {
    title,
    confirmLabel,
    tone = 'primary',
    action,
    locked,
    onConfirm,
    onClose,
    children,
  } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // Removing an open dialog does not hand the focus back, and its opener may be gone too.
    return () => (opener?.isConnected ? opener : document.querySelector('h1'))?.focus();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={props.wide ? 'modal wide' : 'modal'}
      aria-labelledby={titleId}
      onClose={() => (locked ? dialog.current?.showModal() : onClose())}
    >
      <form className="stack" method="post" onSubmit={onSubmitFields(onConfirm)}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <ActionError error={action?.error ?? null} />
        <div className="cluster modal-actions">
          <Button disabled={locked} onClick={onClose}>
            Anuluj
          </Button>
          <Button type="submit" tone={tone} disabled={props.cannotConfirm} busy={action?.isPending}>
            {confirmLabel}
          </Button>
        </div>
      </form>
    </dialog>
  );
}
