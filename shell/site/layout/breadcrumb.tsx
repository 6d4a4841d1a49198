import type { ReactElement } from 'react';
import { breadcrumbTrail } from '../routes';
import { useSite } from '../site-context';

export function Breadcrumb(): ReactElement | null {
  const { route, edition } = useSite();
  const trail = breadcrumbTrail(route, edition);
  if (trail.length < 2) return null;

  return (
    <nav className="breadcrumb wrap" aria-label={edition.shell.header.breadcrumb}>
      <ol className="plain">
        {trail.map(({ name, href }, index) => (
          <li key={index}>
            {index < trail.length - 1 ? (
              <a href={href}>{name}</a>
            ) : (
              <span aria-current="page">{name}</span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
