import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PAGE_SIZE, type ExportFormat } from '#contract/panel-messages';
import type { PersonView } from '#contract/panel-privacy';
import { useChange } from '../data/query-client';
import { download } from '../data/request';
import { MessageRow } from '../inbox/message-row';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { countOf } from '../ui/format';
import { ActionError, Loaded } from '../ui/states';
import { Erased, ErasureDialog, type Erasure, type ErasureRequest } from './erasure';
import { LookupForm } from './lookup-form';
import { EXPORT_URL, FIND_URL } from './person-urls';
import { useLookup } from './use-lookup';

const DOWNLOADS: [ExportFormat, string][] = [
  ['csv-pl', 'Pobierz CSV'],
  ['json', 'Pobierz JSON'],
];

export function PersonRequest(): ReactNode {
  const lookup = useLookup<PersonView>(FIND_URL, 'email');
  const { subject: email, query } = lookup;
  // Held apart from the lookup, which finds nothing to name once the messages are gone.
  const [asked, setAsked] = useState<ErasureRequest>();
  const [erasure, setErasure] = useState<Erasure>();
  // One that got no answer stays, since the next lookup is what settles it.
  if (erasure && erasure.erased !== null && lookup.typed) setErasure(undefined);

  return (
    <Card
      title="Dane jednej osoby"
      hint="Na wniosek o dostęp do danych lub o ich usunięcie. Najpierw upewnij się, że wniosek pochodzi od właściciela adresu."
    >
      <LookupForm
        label="Adres e-mail osoby"
        button="Znajdź dane"
        inputMode="email"
        lookup={lookup}
      />
      {erasure && <Erased erasure={erasure} />}
      {email && (
        <Loaded query={query}>
          {(person) => (
            <Person
              email={email}
              person={person}
              onErase={() => setAsked({ email, copyLabels: person.copyLabels })}
            />
          )}
        </Loaded>
      )}
      {asked && (
        <ErasureDialog
          asked={asked}
          onClose={(result) => {
            if (result) setErasure(result);
            setAsked(undefined);
          }}
        />
      )}
    </Card>
  );
}

interface PersonProps {
  email: string;
  person: PersonView;
  onErase: () => void;
}

function Person({ email, person: { total, messages }, onErase }: PersonProps): ReactNode {
  const save = useChange((format: ExportFormat) => download(EXPORT_URL, { email, format }));
  if (total === 0) {
    return (
      <p role="status">
        Nie mamy żadnych wiadomości z&nbsp;adresu <strong>{email}</strong>.
      </p>
    );
  }
  return (
    <>
      <p role="status">
        Z&nbsp;adresu <strong>{email}</strong>: {countOf(total, 'message')}.
        {total > messages.length &&
          (messages.length < PAGE_SIZE
            ? ` W kopii zapasowej, której jeszcze nie przywrócono: ${total - messages.length}. Usunięcie obejmie także ją, a eksport dopiero po jej przywróceniu.`
            : ' Poniżej najnowsze.')}
      </p>
      <div className="cluster">
        {DOWNLOADS.map(([format, label]) => (
          <Button
            key={format}
            icon={Download}
            busy={save.isPending && save.variables === format}
            onClick={() => save.mutate(format)}
          >
            {label}
          </Button>
        ))}
        <Button tone="danger" icon={Trash2} onClick={onErase}>
          Usuń dane
        </Button>
      </div>
      <ActionError error={save.error} />
      <ul className="rows-boxed" hidden={messages.length === 0}>
        {messages.map((message) => (
          <MessageRow key={message.id} message={message} />
        ))}
      </ul>
    </>
  );
}
