import type { ReactNode } from 'react';
import { useChange } from '../data/query-client';
import { request } from '../data/request';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { PARTNERS_URL } from './use-partners';

export function RenameDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const rename = useChange((fields: object) =>
    request('POST', `${PARTNERS_URL}/rename`, { ...fields, name }),
  );
  return (
    <Dialog
      title="Zmiana nazwy partnera"
      confirmLabel="Zapisz"
      action={rename}
      onConfirm={(fields) => rename.mutate(fields, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Field label="Nowa nazwa">
        <input name="newName" defaultValue={name} autoComplete="off" required />
      </Field>
      <p className="muted small">
        Dotychczasowe zapytania i&nbsp;statystyki zostaną przy partnerze. Przekazane wcześniej linki
        do formularza i&nbsp;kod widżetów będą działać bez zmian.
      </p>
    </Dialog>
  );
}
