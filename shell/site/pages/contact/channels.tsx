import type { ReactElement } from 'react';
import { phoneHref } from '#contract/company';
import { useEdition, useSite } from '../../site-context';

export function Channels(): ReactElement {
  const { typeset, shell, phrases, pages } = useEdition();
  const { channels } = pages.contact;
  const { company } = useSite();
  const registry = phrases.registryDetails(company).join(', ');
  return (
    <dl className="channels">
      <div>
        <dt className="label">{channels.phone}</dt>
        <dd>
          <a href={phoneHref(company.phone)}>{company.phone}</a>
        </dd>
        <dd>{shell.phoneHours}</dd>
        <dd>{channels.weekendHours}</dd>
      </div>
      <div>
        <dt className="label">{channels.email}</dt>
        <dd>
          <a href={`mailto:${company.email}`}>{company.email}</a>
        </dd>
        <dd>{channels.urgentMail}</dd>
      </div>
      <div>
        <dt className="label">{channels.address}</dt>
        <dd>
          <strong>{typeset(company.name)}</strong>
        </dd>
        <dd>{typeset(phrases.postalAddress(company))}</dd>
        {registry && <dd>{typeset(registry)}</dd>}
      </div>
    </dl>
  );
}
