import type { ReactNode } from 'react';
import type { Link, List } from './copy';

export function Actions({ links }: { links: List<Link> }): ReactNode {
  const shown = Object.values(links);
  if (shown.length === 0) return null;
  return (
    <p className="actions">
      {shown.map(({ label, href }, index) => (
        <a key={index} className={index ? 'button secondary' : 'button'} href={href}>
          {label}
        </a>
      ))}
    </p>
  );
}
