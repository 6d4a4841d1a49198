import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { useUnsaved } from '../data/unsaved';
import { Notice } from '../ui/states';

/** A save can fail after its editor was left. An open editor says so itself. */
export function FailedSaves(): ReactNode {
  const [location] = useLocation();
  const [search] = useSearchParams();
  function isOpen(href: string): boolean {
    const [path, query] = href.split('?');
    const named = [...new URLSearchParams(query)];
    return path === location && named.every(([name, value]) => search.get(name) === value);
  }
  return useUnsaved()
    .filter(({ href, hasFailed }) => hasFailed && !isOpen(href))
    .map(({ href, text }) => (
      <div key={href} className="alarms">
        <Notice tone="danger" role="alert">
          {text} <Link href={href}>Wróć do edycji</Link>
        </Notice>
      </div>
    ));
}
