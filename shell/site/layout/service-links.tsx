import type { ReactElement } from 'react';
import { typeset } from '../../shared/typeset';
import { routesOf, SERVICE_SUMMARIES } from './route-groups';
import { RouteLink } from './route-link';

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
