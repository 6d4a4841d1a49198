import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useUnsaved } from '../data/unsaved';
import { Notice } from '../ui/states';

/** A save can fail after its editor was left. An open editor says so itself. */
export function FailedSaves(): ReactNode {
  const [location] = useLocation();
  return useUnsaved()
    .filter(({ href, hasFailed }) => hasFailed && href.split('?')[0] !== location)
    .map(({ href, text }) => (
      <div key={href} className="alarms">
        <Notice tone="danger" role="alert">
          {text} <Link href={href}>Wróć do edycji</Link>
        </Notice>
      </div>
    ));
}
