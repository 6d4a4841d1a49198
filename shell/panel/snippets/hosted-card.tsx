import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useKept } from '../data/use-kept';
import { Card } from '../layout/screen';
import { usePartners } from '../partners/use-partners';
import { useSession } from '../session/session';
import { Select } from '../ui/field';
import { Notice } from '../ui/states';
import { writeFrameSnippet, writeHostedLink, type SnippetOptions } from './snippet';
import { SnippetCode } from './snippet-code';

/** The form on our own server, for a partner whose site allows no scripts. */
export function HostedCard({ options }: { options: SnippetOptions }): ReactNode {
  const { publicUrl } = useSession();
  const { data, isError } = usePartners();
  const [search, setSearch] = useSearchParams();
  const [kept, keep] = useKept('snippet-partner', '');
  // A link from a partner's card overrules an earlier choice.
  const chosen = search.get('partner') ?? kept;
  const names = data?.partners.map(({ name }) => name) ?? [];
  const partner = names.find((name) => name === chosen);

  return (
    <Card
      title="Link i ramka"
      hint="Ten sam formularz na naszym serwerze. Zapytania przypiszemy wybranemu partnerowi."
    >
      {isError && !data && (
        <Notice tone="danger" role="alert">
          Nie udało się wczytać listy partnerów. Odśwież stronę.
        </Notice>
      )}
      {data && names.length === 0 && (
        <p className="muted">
          Najpierw <Link href="/partnerzy">dodaj partnera</Link>.
        </p>
      )}
      {names.length > 0 && (
        <Select<string>
          label="Partner"
          value={partner ?? ''}
          options={[['', 'Wybierz partnera'], ...names.map((name) => [name, name] as const)]}
          onChange={(name) => {
            keep(name);
            setSearch({ partner: name }, { replace: true, state: history.state as unknown });
          }}
        />
      )}
      {partner && (
        <>
          <h3>Link do wysłania</h3>
          <SnippetCode code={writeHostedLink(options, partner, publicUrl)} label="Kopiuj link" />
          <h3>Ramka do kreatora stron</h3>
          <SnippetCode code={writeFrameSnippet(options, partner, publicUrl)} label="Kopiuj ramkę" />
          <p className="muted small">
            Ramka działa tylko pod adresami tego partnera. Skrypt dopasowuje jej wysokość i można go
            pominąć.
          </p>
        </>
      )}
    </Card>
  );
}
