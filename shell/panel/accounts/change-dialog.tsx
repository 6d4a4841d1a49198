import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog';
import { useAccountChange } from './use-account-change';

interface ChangeDialogProps<Answer> {
  title: string;
  confirmLabel: string;
  tone?: 'danger';
  method?: string;
  url: string;
  onDone?: (answer: Answer) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Sends its fields to `url`, and closes once the server has agreed. */
export function ChangeDialog<Answer = void>(props: ChangeDialogProps<Answer>): ReactNode {
  const { method = 'POST', url, onDone, ...dialog } = props;
  const change = useAccountChange<Answer>(method, url);
  function onSuccess(answer: Answer): void {
    dialog.onClose();
    onDone?.(answer);
  }
  return (
    <Dialog
      {...dialog}
      action={change}
      onConfirm={(fields) => change.mutate(fields, { onSuccess })}
    />
  );
}
