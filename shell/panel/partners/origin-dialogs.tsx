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

function OriginField({ name, initial }: { name: string; initial?: string }): ReactNode {
  return (
    <>
      <Field label="Adres witryny">
        <input
          name={name}
          defaultValue={initial}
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
    </>
  );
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
      <OriginField name="origin" initial={initial.origin} />
    </Dialog>
  );
}

interface OriginProps {
  target: PartnerOrigin;
  onClose: () => void;
}

export function ChangeOriginDialog({ target, onClose }: OriginProps): ReactNode {
  const change = useChange((fields: object) =>
    request('POST', `${PARTNERS_URL}/change-origin`, { ...target, ...fields }),
  );
  return (
    <Dialog
      title="Zmiana adresu partnera"
      confirmLabel="Zapisz"
      action={change}
      onConfirm={(fields) => change.mutate(fields, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        Baner, raporty ze skanów i&nbsp;historia zostaną. Ze starego adresu przestaniemy przyjmować
        wiadomości i&nbsp;potwierdzenia zgód.
      </p>
      <OriginField name="newOrigin" initial={target.origin} />
    </Dialog>
  );
}

export function RemoveOriginDialog({ target, onClose }: OriginProps): ReactNode {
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
        Z&nbsp;adresu <code>{target.origin}</code> przestaniemy przyjmować wiadomości
        i&nbsp;potwierdzenia zgód. Te już otrzymane zostaną, tak jak baner i&nbsp;raporty ze skanów.
      </p>
    </Dialog>
  );
}
