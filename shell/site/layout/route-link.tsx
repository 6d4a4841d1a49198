import type { ReactElement, ReactNode } from 'react';
import type { Route } from '../routes';
import { useSite } from '../site-context';

export function RouteLink({ to, children }: { to: Route; children?: ReactNode }): ReactElement {
  const isCurrent = useSite().route.path === to.path;
  return (
    <a href={to.path} aria-current={isCurrent ? 'page' : undefined}>
      {to.name}
      {children}
    </a>
  );
}
