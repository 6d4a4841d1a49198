import { useMutation } from '@tanstack/react-query';
import { CircleCheckBig, Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ExportFormat } from '../../../api/contract/panel-messages';
import type { ErasureView, PersonView } from '../../../api/contract/panel-privacy';
import { PANEL_API } from '../../../api/contract/panel-session';
import { forgetData, useChange } from '../data/query-client';
import { download, request } from '../data/request';
import { MessageRow } from '../inbox/message-row';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { countOf } from '../ui/format';
import { ActionError, Loaded, Notice } from '../ui/states';
import { LookupForm } from './lookup-form';
import { useLookup } from './use-lookup';

const PERSON_URL = `${PANEL_API}/person`;

export function PersonRequest(): ReactNode {
  const { text: email, find, query } = useLookup<PersonView>(`${PERSON_URL}/find`, 'email');
  const [confirming, setConfirming] = useState(false);
  const save = useChange((format: ExportFormat) =>
    download(`${PERSON_URL}/export`, { email, format }),
  );
  const erase = useMutation({
    mutationFn: (fields: object) =>
      request<ErasureView>('POST', `${PERSON_URL}/erase`, { email, ...fields }),
    onSuccess: async () => {
      await forgetData();
      setConfirming(false);
    },
  });

  return (
    <Card
      title="Dane jednej osoby"
      hint="Na wniosek o dostęp do danych lub o ich usunięcie. Najpierw upewnij się, że wniosek pochodzi od właściciela adresu."
    >
      <LookupForm
        label="Adres e-mail osoby"
        button="Znajdź dane"
        inputMode="email"
        onFind={(next) => {
          erase.reset();
          find(next);
        }}
      />
      {erase.data && <Erased result={erase.data} />}
      {email && !erase.data && (
        <Loaded query={query}>
          {({ total, messages }) => (
            <>
              <p role="status">
                {total === 0
                  ? 'Nie mamy żadnych wiadomości z tego adresu.'
                  : `Z tego adresu: ${countOf(total, 'message')}.`}
                {total > messages.length && ' Poniżej najnowsze.'}
              </p>
              {total > 0 && (
                <>
                  <div className="cluster">
                    {(['csv', 'json'] as const).map((format) => (
                      <Button
                        key={format}
                        icon={Download}
                        busy={save.isPending && save.variables === format}
                        onClick={() => save.mutate(format)}
                      >
                        Pobierz {format.toUpperCase()}
                      </Button>
                    ))}
                    <Button tone="danger" icon={Trash2} onClick={() => setConfirming(true)}>
                      Usuń dane
                    </Button>
                  </div>
                  <ActionError error={save.error} />
                  <ul className="rows-boxed">
                    {messages.map((message) => (
                      <MessageRow key={message.id} message={message} />
                    ))}
                  </ul>
                </>
              )}
            </>
          )}
        </Loaded>
      )}
      {confirming && (
        <Dialog
          title="Usunąć dane tej osoby?"
          confirmLabel="Usuń bezpowrotnie"
          tone="danger"
          action={erase}
          onConfirm={erase.mutate}
          onClose={() => {
            erase.reset();
            setConfirming(false);
          }}
        >
          <p>
            Usuniemy wszystkie wiadomości z adresu <strong>{email}</strong> razem z notatkami
            i&nbsp;anulujemy oczekujące wysyłki. Tego nie da się cofnąć.
          </p>
          <Field label="Wpisz ten adres, aby potwierdzić">
            <input name="confirmation" inputMode="email" autoComplete="off" required />
          </Field>
        </Dialog>
      )}
    </Card>
  );
}

function Erased({ result: { erased, copyLabels } }: { result: ErasureView }): ReactNode {
  return (
    <Notice tone="success" icon={CircleCheckBig} role="alert">
      Dane usunięte ({countOf(erased, 'message')}).{' '}
      {copyLabels.length === 0
        ? 'Żadna kopia nie została wcześniej wysłana.'
        : `Wysłanych wcześniej kopii nie możemy stąd usunąć: ${copyLabels.join(', ')}.`}
    </Notice>
  );
}
