import type { ReactNode } from 'react';
import { Link } from 'wouter';

export const CONTENT_PATH = '/tresc';
export const NEWS_PATH = `${CONTENT_PATH}/aktualnosci`;

export const partPath = (part: string): string => `${CONTENT_PATH}?strona=${part}`;

const LINKS: [part: string, name: string, href: string][] = [
  ['texts', 'Teksty', CONTENT_PATH],
  ['team', 'Zespół', partPath('team')],
  ['certificates', 'Certyfikaty', partPath('certificates')],
  ['references', 'Referencje', partPath('references')],
  ['notes', 'Aktualności', NEWS_PATH],
];

/** `current` is a part of the site, or `notes`. */
export function ContentTabs({ current }: { current: string }): ReactNode {
  const shown = LINKS.some(([part]) => part === current) ? current : 'texts';
  return (
    <nav className="tab-links" aria-label="Rodzaje treści">
      {LINKS.map(([part, name, href]) => (
        <Link key={part} href={href} aria-current={part === shown ? 'page' : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}
