import type { ReactNode } from 'react';
import { useChange } from '../data/query-client';
import { request } from '../data/request';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { PARTNERS_URL } from './use-partners';

export interface PartnerOrigin {
  name: string;
  origin: string;
}

interface AddProps {
  initial: Partial<PartnerOrigin>;
  onClose: () => void;
}

export function AddOriginDialog({ initial, onClose }: AddProps): ReactNode {
  const add = useChange((fields: object) => request('POST', `${PARTNERS_URL}/add-origin`, fields));
  return (
    <Dialog
      title={initial.name ? 'Nowy adres partnera' : 'Nowy partner'}
      confirmLabel="Zapisz"
      action={add}
      onConfirm={(fields) => add.mutate(fields, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Field label="Nazwa partnera">
        <input name="name" defaultValue={initial.name} autoComplete="off" required />
      </Field>
      <Field label="Adres witryny">
        <input
          name="origin"
          defaultValue={initial.origin}
          placeholder="https://www.partner.example"
          inputMode="url"
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          required
        />
      </Field>
      <p className="muted small">
        Adres z „www” i bez „www” to dwie różne witryny. Zapis{' '}
        <code>https://*.partner.example</code> obejmuje wszystkie subdomeny. Zmiana zadziała w ciągu
        5&nbsp;sekund.
      </p>
    </Dialog>
  );
}

interface RemoveProps {
  target: PartnerOrigin;
  onClose: () => void;
}

export function RemoveOriginDialog({ target, onClose }: RemoveProps): ReactNode {
  const remove = useChange(() => request('POST', `${PARTNERS_URL}/remove-origin`, target));
  return (
    <Dialog
      title="Usunąć adres partnera?"
      confirmLabel="Usuń adres"
      tone="danger"
      action={remove}
      onConfirm={() => remove.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        Formularz na <code>{target.origin}</code> przestanie wysyłać wiadomości. Te już otrzymane
        zostaną. Partner bez żadnego adresu znika z listy.
      </p>
    </Dialog>
  );
}
