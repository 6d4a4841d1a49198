import type { ReactElement } from 'react';
import { phoneHref } from '../../../../api/contract/company';
import { typeset } from '../../../shared/typeset';
import { PHONE_HOURS, postalAddress, registryDetails } from '../../layout/company-details';
import { useSite } from '../../site-context';
import { urgentMail, weekendHours } from './copy';

export function Channels(): ReactElement {
  const { company } = useSite();
  const registry = registryDetails(company).join(', ');
  return (
    <dl className="channels">
      <div>
        <dt className="label">Telefon</dt>
        <dd>
          <a href={phoneHref(company.phone)}>{company.phone}</a>
        </dd>
        <dd>{typeset(PHONE_HOURS)}</dd>
        <dd>{typeset(weekendHours)}</dd>
      </div>
      <div>
        <dt className="label">E-mail</dt>
        <dd>
          <a href={`mailto:${company.email}`}>{company.email}</a>
        </dd>
        <dd>{typeset(urgentMail)}</dd>
      </div>
      <div>
        <dt className="label">Adres</dt>
        <dd>
          <strong>{typeset(company.name)}</strong>
        </dd>
        <dd>{typeset(postalAddress(company))}</dd>
        {registry && <dd>{typeset(registry)}</dd>}
      </div>
    </dl>
  );
}
