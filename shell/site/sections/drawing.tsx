import type { ReactElement, ReactNode } from 'react';
import { typeset } from '../../shared/typeset';

interface DrawingProps {
  viewBox: string;
  /** What the picture shows, for a reader who cannot see it. */
  description: string;
  caption: string;
  className?: string;
  children: ReactNode;
}

export function Drawing(props: DrawingProps): ReactElement {
  return (
    <figure className={`drawing ${props.className ?? 'framed'}`}>
      <svg viewBox={props.viewBox} role="img" aria-label={typeset(props.description)}>
        {props.children}
      </svg>
      <figcaption className="note">{typeset(props.caption)}</figcaption>
    </figure>
  );
}
