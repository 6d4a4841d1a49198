import type { ReactElement } from 'react';
import { typeset } from '../../shared/typeset';
import type { Link } from './copy';

export function Actions({ links }: { links: Link[] }): ReactElement {
  return (
    <p className="actions">
      {links.map(({ label, href }, index) => (
        <a key={href} className={index ? 'button secondary' : 'button'} href={href}>
          {typeset(label)}
        </a>
      ))}
    </p>
  );
}
