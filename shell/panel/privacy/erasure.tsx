import { useMutation } from '@tanstack/react-query';
import { CircleCheckBig } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { ErasureView, PersonView } from '#contract/panel-privacy';
import { forgetReads } from '../data/query-client';
import { isRefusal, request } from '../data/request';
import { forgetKept } from '../data/use-kept';
import { KEPT_SEARCH } from '../inbox/filter';
import { forgetDraftsOfErased } from '../message/drafts';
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
    void forgetDraftsOfErased();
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
      <Copies labels={asked.copyLabels} />
      <Field label="Wpisz ten adres, aby potwierdzić">
        <input name="confirmation" inputMode="email" autoComplete="off" required />
      </Field>
    </Dialog>
  );
}

function Copies({ labels }: { labels: string[] }): ReactNode {
  if (labels.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>Te kopie zostały lub mogły zostać wysłane. Trzeba je usunąć ręcznie:</p>
      <ul className="copies">
        {labels.map((label) => (
          <li key={label}>{label}</li>
        ))}
      </ul>
    </Notice>
  );
}

function Outcome({ email, erased, copyLabels }: Erasure): ReactNode {
  const address = <strong>{email}</strong>;
  if (erased === null) {
    return (
      <Notice tone="warning">
        Nie wiemy, czy dane z&nbsp;adresu {address} zostały usunięte. Wyszukaj go ponownie.
      </Notice>
    );
  }
  if (erased === 0) {
    return (
      <Notice tone="neutral">W&nbsp;bazie nie ma już wiadomości z&nbsp;adresu {address}.</Notice>
    );
  }
  return (
    <Notice tone="success" icon={CircleCheckBig}>
      Dane usunięte ({countOf(erased, 'message')}): {address}.
      {copyLabels.length === 0 && ' Żadna kopia nie została wcześniej wysłana.'}
    </Notice>
  );
}

export function Erased({ erasure }: { erasure: Erasure }): ReactNode {
  return (
    <div className="stack" role="alert">
      <Outcome {...erasure} />
      <Copies labels={erasure.copyLabels} />
    </div>
  );
}
