import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MessageFilter } from '#contract/panel-messages';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { download } from '../data/request';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';

export function ExportButton({ filter, text }: { filter: MessageFilter; text: string }): ReactNode {
  const [asking, setAsking] = useState(false);
  const save = useChange(async (fields: object) => {
    await download(`${MESSAGES_URL}/export`, { ...filter, text, ...fields });
    setAsking(false);
  });

  return (
    <>
      <Button
        icon={Download}
        onClick={() => {
          save.reset();
          setAsking(true);
        }}
      >
        Eksportuj
      </Button>
      {asking && (
        <Dialog
          title="Eksport wiadomości"
          confirmLabel="Pobierz plik"
          action={save}
          onConfirm={save.mutate}
          onClose={() => setAsking(false)}
        >
          <p>
            Plik obejmie wszystkie wiadomości pasujące do bieżących filtrów i wyszukiwania. Zawiera
            dane osobowe, dlatego eksport zapiszemy w dzienniku operacji.
          </p>
          <Field label="Format">
            <select name="format">
              <option value="csv-pl">CSV do Excela (po polsku)</option>
              <option value="csv">CSV dla programów (czas UTC)</option>
              <option value="json">JSON</option>
            </select>
          </Field>
        </Dialog>
      )}
    </>
  );
}
