import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FormerPerson } from '#contract/panel-content';
import { useChange } from '../data/query-client';
import { request } from '../data/request';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { CONTENT_URL } from './use-editor';

/** Going back to an older version takes people off the site without erasing them. This does. */
export function FormerPeople({ people }: { people: FormerPerson[] }): ReactNode {
  const [chosen, setChosen] = useState<FormerPerson>();
  const erase = useChange((key: string) => request('POST', `${CONTENT_URL}/erase-person`, { key }));
  const close = () => setChosen(undefined);
  if (people.length === 0) return null;
  return (
    <Card
      title="Osoby, które są już tylko w historii"
      hint="Nie ma ich na stronie, ale wrócą, jeśli przywrócisz wersję, w której były."
    >
      <ul className="entries">
        {people.map((person) => (
          <li key={person.key}>
            {person.name}
            <Button
              icon={Trash2}
              aria-label={`Usuń z historii: ${person.name}`}
              onClick={() => setChosen(person)}
            >
              Usuń z historii
            </Button>
          </li>
        ))}
      </ul>
      {chosen && (
        <Dialog
          title="Usunąć tę osobę z historii?"
          confirmLabel="Usuń na zawsze"
          tone="danger"
          action={erase}
          onConfirm={() => erase.mutate(chosen.key, { onSuccess: close })}
          onClose={close}
        >
          <p>
            {chosen.name}: zdjęcie i&nbsp;dane znikną ze wszystkich wersji. Nie można tego cofnąć.
          </p>
        </Dialog>
      )}
    </Card>
  );
}
