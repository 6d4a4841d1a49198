import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PANEL_API } from '#contract/panel-session';
import type { ExpiringCertificate } from '#contract/proof';
import { typeset } from '../../shared/typeset';
import { useLiveQuery } from '../data/query-client';
import { useKept } from '../data/use-kept';
import { Button } from '../ui/button';
import { Notice } from '../ui/states';
import { partPath } from './content-tabs';

export const EXPIRING_URL = `${PANEL_API}/content/expiring`;

/** Above every screen, since nobody opens the certificates unless something is wrong. */
export function ExpiringCertificates(): ReactNode {
  const { data } = useLiveQuery<{ certificates: ExpiringCertificate[] }>({
    queryKey: [EXPIRING_URL],
  });
  const [isPutOff, putOff] = useKept('expiring certificates', false);
  if (!data?.certificates.length || isPutOff) return null;
  const list = data.certificates.map(
    ({ title, validUntil }) => `"${title}" (ważny do ${validUntil})`,
  );
  return (
    <div className="alarms">
      <Notice tone="warning">
        <strong>
          {list.length > 1
            ? 'Certyfikaty wkrótce wygasną i znikną'
            : 'Certyfikat wkrótce wygaśnie i zniknie'}{' '}
          ze strony:
        </strong>{' '}
        {typeset(list.join(', '))}.{' '}
        <Link href={partPath('certificates')}>Przejdź do certyfikatów</Link>{' '}
        <Button tone="quiet" onClick={() => putOff(true)}>
          Ukryj na razie
        </Button>
      </Notice>
    </div>
  );
}
