import type { ReactNode } from 'react';
import { Icon } from '../layout/icon';
import { Text } from '../text/text';
import type { SectionCopy } from './copy';

interface SectionProps {
  copy: SectionCopy;
  /** `split` sets the heading beside the content, `wide` above it. */
  layout?: 'split' | 'wide';
  tone?: 'paper' | 'sunken' | 'ink';
  children: ReactNode;
}

export function Section({
  copy: { id, hidden, label, title, intro, link, note },
  layout = 'split',
  tone = 'paper',
  children,
}: SectionProps): ReactNode {
  if (hidden) return null;
  return (
    <section id={id} className={`section ${tone}`}>
      <div className={`wrap ${layout}`}>
        <div className="section-head">
          <p className="label">{label}</p>
          <h2>{title}</h2>
          {intro && (
            <p className="intro">
              <Text>{intro}</Text>
            </p>
          )}
          {link && (
            <a className="more" href={link.href}>
              {link.label}
              <Icon name="arrow" />
            </a>
          )}
        </div>
        <div className="section-body">
          {children}
          {note && (
            <p className="note">
              <Text>{note}</Text>
            </p>
          )}
        </div>
      </div>
    </section>
  );
}
