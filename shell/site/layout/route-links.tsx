import type { ReactElement, ReactNode } from 'react';
import { typeset } from '../../shared/typeset';
import { ROUTES, type Route } from '../routes';
import { useSite } from '../site-context';

export function routesOf(...kinds: Route['kind'][]): Route[] {
  return ROUTES.filter((route) => kinds.includes(route.kind));
}

/** One line on each service page, by its slug. */
const SERVICE_SUMMARIES: Record<string, string> = {
  nis2: 'Wdrożenie ustawy o KSC',
  rodo: 'Ochrona danych osobowych',
  'ai-act': 'Zgodność systemów AI',
  audits: 'Audyty IT i testy penetracyjne',
  training: 'Dla zarządu, IT i pracowników',
  'c-uas': 'Ochrona przed dronami',
};

export function RouteLink({ to, children }: { to: Route; children?: ReactNode }): ReactElement {
  const isCurrent = useSite().route.path === to.path;
  return (
    <a href={to.path} aria-current={isCurrent ? 'page' : undefined}>
      {to.name}
      {children}
    </a>
  );
}

export function ServiceLinks(): ReactElement {
  return (
    <ul className="service-links plain">
      {routesOf('service').map((route) => (
        <li key={route.path}>
          <RouteLink to={route}>
            {' '}
            <small>{typeset(SERVICE_SUMMARIES[route.slug] ?? '')}</small>
          </RouteLink>
        </li>
      ))}
    </ul>
  );
}
