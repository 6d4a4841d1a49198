import { useMutation } from '@tanstack/react-query';
import { CircleCheckBig } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { ErasureView, PersonView } from '../../../api/contract/panel-privacy';
import { forgetReads } from '../data/query-client';
import { isRefusal, request } from '../data/request';
import { forgetKept } from '../data/use-kept';
import { KEPT_SEARCH } from '../inbox/filter';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { countOf } from '../ui/format';
import { Notice } from '../ui/states';
import { ERASE_URL, FIND_URL } from './person-urls';
import './erasure.css';

/** An address, with the copies that its lookup named. */
export interface ErasureRequest {
  email: string;
  copyLabels: string[];
}

export interface Erasure extends ErasureRequest {
  /** Null when no answer came, so that it is not known whether anything is left. */
  erased: number | null;
}

interface ErasureDialogProps {
  asked: ErasureRequest;
  /** Gets nothing if the data was left alone. */
  onClose: (result?: Erasure) => void;
}

export function ErasureDialog({ asked, onClose }: ErasureDialogProps): ReactNode {
  const { email } = asked;
  const unanswered = useRef(false);

  function finish(erased: number | null, named: string[] = []): void {
    // The search may name the person too.
    for (const name of [FIND_URL, KEPT_SEARCH]) forgetKept(name);
    void forgetReads();
    onClose({ email, erased, copyLabels: [...new Set([...asked.copyLabels, ...named])] });
  }

  const erase = useMutation({
    mutationFn: (fields: object) => request<ErasureView>('POST', ERASE_URL, { email, ...fields }),
    // The mutation holds the address.
    gcTime: 0,
    onSuccess: ({ erased, copyLabels }) => finish(erased, copyLabels),
    onError(error) {
      if (!isRefusal(error)) unanswered.current = true;
    },
  });

  /** An erasure whose answer was lost may have gone through, and then only we know its copies. */
  async function cancel(): Promise<void> {
    if (!unanswered.current) return onClose();
    const left = await request<PersonView>('POST', FIND_URL, { email }).catch(() => undefined);
    finish(left?.total === 0 ? 0 : null);
  }

  return (
    <Dialog
      title="Usunąć dane tej osoby?"
      confirmLabel="Usuń bezpowrotnie"
      tone="danger"
      action={erase}
      onConfirm={erase.mutate}
      onClose={() => (erase.isPending ? finish(null) : void cancel())}
    >
      <p>
        Usuniemy wszystkie wiadomości z&nbsp;adresu <strong>{email}</strong> razem z&nbsp;notatkami,
        odpowiedziami i&nbsp;historią oraz anulujemy oczekujące wysyłki. Tego nie da się cofnąć.
      </p>
      {asked.copyLabels.length > 0 && (
        <Notice tone="warning">
          <Copies labels={asked.copyLabels} />
        </Notice>
      )}
      <Field label="Wpisz ten adres, aby potwierdzić">
        <input name="confirmation" inputMode="email" autoComplete="off" required />
      </Field>
    </Dialog>
  );
}

function Copies({ labels }: { labels: string[] }): ReactNode {
  return (
    <div className="copies">
      <p>Te kopie zostały lub mogły zostać wysłane. Trzeba je usunąć ręcznie:</p>
      <ul>
        {labels.map((label) => (
          <li key={label}>{label}</li>
        ))}
      </ul>
    </div>
  );
}

export function Erased({
  erasure: { email, erased, copyLabels },
}: {
  erasure: Erasure;
}): ReactNode {
  const address = <strong>{email}</strong>;
  return (
    <Notice
      tone={erased ? 'success' : erased === 0 ? 'neutral' : 'warning'}
      icon={erased ? CircleCheckBig : undefined}
      role="alert"
    >
      {erased === null && (
        <p>Nie wiemy, czy dane z&nbsp;adresu {address} zostały usunięte. Wyszukaj go ponownie.</p>
      )}
      {erased === 0 && <p>W&nbsp;bazie nie ma już wiadomości z&nbsp;adresu {address}.</p>}
      {!!erased && (
        <p>
          Dane usunięte ({countOf(erased, 'message')}): {address}.
          {copyLabels.length === 0 && ' Żadna kopia nie została wcześniej wysłana.'}
        </p>
      )}
      {copyLabels.length > 0 && <Copies labels={copyLabels} />}
    </Notice>
  );
}
