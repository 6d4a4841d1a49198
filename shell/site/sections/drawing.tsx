import type { ReactElement, ReactNode } from 'react';

interface DrawingProps {
  viewBox: string;
  /** `description` says what the picture shows, for a reader who cannot see it. */
  copy: { description: string; caption: string };
  className?: string;
  children: ReactNode;
}

export function Drawing(props: DrawingProps): ReactElement {
  return (
    <figure className={`drawing ${props.className ?? 'framed'}`}>
      <svg viewBox={props.viewBox} role="img" aria-label={props.copy.description}>
        {props.children}
      </svg>
      <figcaption className="note">{props.copy.caption}</figcaption>
    </figure>
  );
}
