import { Download, FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATEGORY_TEXTS, OPTIONAL_CATEGORIES } from '#contract/consent';
import { BUTTON_NAMES, type ReceiptView } from '#contract/panel-privacy';
import { PANEL_API } from '#contract/panel-session';
import { useChange, useLiveQuery } from '../data/query-client';
import { download } from '../data/request';
import { useKept } from '../data/use-kept';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { Facts } from '../ui/facts';
import { Field, onSubmitFields } from '../ui/field';
import { formatMoment } from '../ui/format';
import { ActionError, Loaded } from '../ui/states';
import { LookupForm } from './lookup-form';
import { useLookup } from './use-lookup';

const RECEIPTS_URL = `${PANEL_API}/receipts`;

export function ReceiptLookup(): ReactNode {
  const lookup = useLookup<{ receipt: ReceiptView | null }>(`${RECEIPTS_URL}/find`, 'id');
  const { subject, query } = lookup;
  return (
    <Card
      title="Potwierdzenie zgody"
      hint="Odwiedzający znajdzie identyfikator w ustawieniach banera cookies."
    >
      <LookupForm label="Identyfikator potwierdzenia" button="Sprawdź" lookup={lookup} />
      <div aria-live="polite">
        {subject && (
          <Loaded query={query}>
            {({ receipt }) =>
              receipt ? (
                <Receipt receipt={receipt} />
              ) : (
                <p>
                  Nie ma potwierdzenia <strong>{subject}</strong>. Wielkość liter ma znaczenie.
                </p>
              )
            }
          </Loaded>
        )}
      </div>
    </Card>
  );
}

function Receipt({ receipt }: { receipt: ReceiptView }): ReactNode {
  return (
    <div className="stack">
      <Facts
        rows={[
          ['Identyfikator', receipt.id],
          ['Witryna', receipt.origin],
          ['Decyzja', formatMoment(receipt.chosenAt)],
          ['Zapisano', formatMoment(receipt.receivedAt)],
          ...OPTIONAL_CATEGORIES.map((name): [string, string] => [
            CATEGORY_TEXTS[name].pl.name,
            receipt.categories[name] ? 'Zgoda' : 'Brak zgody',
          ]),
          ['Usługi ze zgodą', receipt.services && (receipt.services.join(', ') || 'Żadna')],
          ['Przycisk', receipt.button && BUTTON_NAMES[receipt.button]],
          ['Wersja opublikowana', receipt.version],
          ['Rewizja banera', receipt.revision],
          ['Sygnał GPC', receipt.gpc ? 'Tak' : 'Nie'],
        ]}
      />
      <div>
        <a
          className="button"
          href={`${RECEIPTS_URL}/proof?id=${encodeURIComponent(receipt.id)}`}
          target="_blank"
          rel="noreferrer"
        >
          <FileCheck aria-hidden /> Otwórz dowód do wydruku
        </a>
      </div>
    </div>
  );
}

export function ReceiptExport(): ReactNode {
  const query = useLiveQuery<{ origins: string[] }>({ queryKey: [RECEIPTS_URL, 'sites'] });
  const [site, setSite] = useKept('receipts-site', '');
  const save = useChange((fields: object) => download(`${RECEIPTS_URL}/export`, fields));
  return (
    <Card title="Eksport potwierdzeń" hint="Wszystkie przechowywane decyzje z jednej witryny.">
      <Loaded query={query}>
        {({ origins }) =>
          origins.length === 0 ? (
            <p>Nie ma jeszcze żadnych potwierdzeń.</p>
          ) : (
            <form className="inline-form" method="post" onSubmit={onSubmitFields(save.mutate)}>
              <Field label="Witryna">
                <select name="origin" value={site} onChange={({ target }) => setSite(target.value)}>
                  {origins.map((origin) => (
                    <option key={origin}>{origin}</option>
                  ))}
                </select>
              </Field>
              <Field label="Format">
                <select name="format">
                  <option value="csv-pl">CSV do Excela (po polsku)</option>
                  <option value="csv">CSV dla programów (czas UTC)</option>
                </select>
              </Field>
              <Button type="submit" icon={Download} busy={save.isPending}>
                Pobierz potwierdzenia
              </Button>
            </form>
          )
        }
      </Loaded>
      <ActionError error={save.error} />
    </Card>
  );
}
