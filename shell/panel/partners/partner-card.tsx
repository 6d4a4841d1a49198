import { CodeXml, Cookie, Inbox, Pencil, Plus, ScanSearch, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PARTNER_SOURCE_PREFIX } from '#contract/panel-messages';
import type { PartnerView, RefusalView } from '#contract/panel-partners';
import { scansPath } from '#contract/panel-scans';
import { may } from '#contract/roles';
import { bannerPath } from '../banner/use-banner';
import { toQueryString } from '../inbox/filter';
import { Card } from '../layout/screen';
import { useSession } from '../session/session';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Facts } from '../ui/facts';
import { formatMoment } from '../ui/format';
import { Notice } from '../ui/states';
import type { PartnerOrigin } from './origin-dialogs';

interface PartnerCardProps {
  partner: PartnerView;
  refusals: RefusalView[];
  onAdd: (initial: Partial<PartnerOrigin>) => void;
  onChange: (target: PartnerOrigin) => void;
  onRemove: (target: PartnerOrigin) => void;
  onRemovePartner: (name: string) => void;
  onRename: (name: string) => void;
}

export function PartnerCard(props: PartnerCardProps): ReactNode {
  const { partner, refusals, onAdd, onChange, onRemove, onRemovePartner, onRename } = props;
  const { role } = useSession();
  const { name, origins, lastMessageAt, errorToasts } = partner;
  return (
    <Card title={name}>
      <div className="partner-actions">
        <Button icon={Pencil} tone="quiet" compact onClick={() => onRename(name)}>
          {`Zmień nazwę partnera ${name}`}
        </Button>
        <Button icon={Trash2} tone="quiet" compact onClick={() => onRemovePartner(name)}>
          {`Usuń partnera ${name}`}
        </Button>
      </div>
      <ul className="origins">
        {origins.map((origin) => (
          <li key={origin}>
            <code>{origin}</code>
            <Button icon={Pencil} tone="quiet" compact onClick={() => onChange({ name, origin })}>
              {`Zmień adres ${origin}`}
            </Button>
            {origins.length > 1 && (
              <Button icon={X} tone="quiet" compact onClick={() => onRemove({ name, origin })}>
                {`Usuń adres ${origin}`}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Facts
        rows={[
          ['Ostatnia wiadomość', lastMessageAt ? formatMoment(lastMessageAt) : 'Jeszcze żadnej'],
          [
            'Komunikaty o błędach',
            errorToasts ? <Badge tone="danger">{errorToasts}</Badge> : 'Brak',
          ],
        ]}
      />
      {refusals.length > 0 && (
        <Notice tone="warning">
          Odrzucamy żądania z podobnego adresu: {refusals.map(({ origin }) => origin).join(', ')}.
          Jeśli należy do partnera, widżet tam nie działa.
        </Notice>
      )}
      <div className="cluster card-foot">
        <Button icon={Plus} onClick={() => onAdd({ name })}>
          Dodaj adres
        </Button>
        <Link className="button secondary" href={bannerPath(name)}>
          <Cookie aria-hidden /> Baner cookies
        </Link>
        <Link className="button secondary" href={scansPath(name)}>
          <ScanSearch aria-hidden /> Skan witryny
        </Link>
        <Link
          className="button secondary"
          data-tone="quiet"
          href={`/widzety?partner=${encodeURIComponent(name)}`}
        >
          <CodeXml aria-hidden /> Kod widżetu
        </Link>
        {may(role, 'enquiries') && (
          <Link
            className="button secondary"
            data-tone="quiet"
            href={`/${toQueryString({ source: PARTNER_SOURCE_PREFIX + name })}`}
          >
            <Inbox aria-hidden /> Zapytania
          </Link>
        )}
      </div>
    </Card>
  );
}
