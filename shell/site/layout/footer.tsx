import type { ReactElement, ReactNode } from 'react';
import { phoneHref } from '#contract/company';
import { Logo } from '../../shared/logo';
import { LivePart } from '../live-parts';
import { firmRoutes, routeIn, routesOf, type Route } from '../routes';
import { useEdition, useSite } from '../site-context';
import { Text } from '../text/text';

interface ColumnProps {
  title: string;
  routes: Route[];
  children?: ReactNode;
}

function Column({ title, routes, children }: ColumnProps): ReactElement {
  const names = useEdition().routes;
  return (
    <div>
      <h2 className="label">{title}</h2>
      <ul className="plain">
        {routes.map(({ id, path }) => (
          <li key={path}>
            <a href={path}>{names[id].name}</a>
          </li>
        ))}
        {children && <li>{children}</li>}
      </ul>
    </div>
  );
}

export function Footer(): ReactElement {
  const { typeset, shell, phrases } = useEdition();
  const { brand, company, today, route, news } = useSite();
  const services = routesOf(route.lang, 'service').filter(({ service }) => service !== 'c-uas');
  const imprint = [`© ${today.slice(0, 4)} ${company.name}`, ...phrases.registryDetails(company)];

  return (
    <footer className="footer ink">
      <div className="wrap">
        <div className="footer-columns">
          <div className="footer-brand">
            <Logo brand={brand} />
            <p>
              <Text>{shell.footer.about}</Text>
            </p>
          </div>
          <Column title={shell.services} routes={services} />
          <Column
            title={shell.footer.firm}
            routes={[routeIn(route.lang, 'home'), ...firmRoutes(route.lang, news)]}
          >
            {company.linkedin && (
              <a href={company.linkedin} rel="noreferrer">
                LinkedIn
              </a>
            )}
          </Column>
          <Column title={shell.footer.legal} routes={routesOf(route.lang, 'legal')}>
            <LivePart
              name="consentButton"
              props={{
                className: 'footer-button',
                label: shell.footer.cookieSettings,
                unavailable: shell.footer.settingsUnavailable,
              }}
            />
          </Column>
          <div>
            <h2 className="label">{shell.footer.contact}</h2>
            <address>
              <a href={phoneHref(company.phone)}>{company.phone}</a>
              <a href={`mailto:${company.email}`}>{company.email}</a>
              <p>
                {typeset(company.street)}
                <br />
                {phrases.town(company)}
              </p>
            </address>
          </div>
        </div>
        <p className="imprint">{typeset(imprint.join(' · '))}</p>
      </div>
    </footer>
  );
}
