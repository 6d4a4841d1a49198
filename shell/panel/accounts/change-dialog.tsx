import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/dialog';
import { useAccountChange } from './use-account-change';

interface ChangeDialogProps<Answer> {
  title: string;
  confirmLabel: string;
  tone?: 'danger';
  method?: string;
  url: string;
  /** A field that still has its value from here is not sent, or it could undo a colleague's change. */
  initial?: Record<string, string>;
  onDone?: (answer: Answer) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Sends its fields to `url`, and closes once the server has agreed. */
export function ChangeDialog<Answer = void>(props: ChangeDialogProps<Answer>): ReactNode {
  const { method = 'POST', url, initial, onDone, ...dialog } = props;
  const [opened] = useState(initial);
  const edited = (fields: Record<string, string>): object =>
    Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== opened?.[name]));
  const change = useAccountChange<Answer>(method, url);
  function onSuccess(answer: Answer): void {
    dialog.onClose();
    onDone?.(answer);
  }
  return (
    <Dialog
      {...dialog}
      action={change}
      locked={change.isPending}
      onConfirm={(fields) => change.mutate(edited(fields), { onSuccess })}
    />
  );
}
