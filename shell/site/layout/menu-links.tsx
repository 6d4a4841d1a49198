import type { ReactElement } from 'react';

export interface MenuItem {
  name: string;
  href: string;
  summary?: string;
  isCurrent?: boolean;
}

export function MenuLink({ name, href, summary, isCurrent }: MenuItem): ReactElement {
  return (
    <li>
      <a href={href} aria-current={isCurrent ? 'page' : undefined}>
        {summary ? `${name} ` : name}
        {summary && <small>{summary}</small>}
      </a>
    </li>
  );
}

export function ServiceLinks({ items }: { items: MenuItem[] }): ReactElement {
  return (
    <ul className="service-links plain">
      {items.map((item) => (
        <MenuLink key={item.href} {...item} />
      ))}
    </ul>
  );
}
