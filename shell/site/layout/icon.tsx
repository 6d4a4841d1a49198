import type { ReactElement } from 'react';

const PATHS = {
  arrow: 'M1 8h13M9 3l5 5-5 5',
  chevron: 'M3 6l5 5 5-5',
  menu: 'M1 3.5h14M1 8h14M1 12.5h14',
  close: 'M2.5 2.5l11 11m0-11l-11 11',
  moon: 'M14 9.5A6.3 6.3 0 1 1 6.5 2 5.3 5.3 0 0 0 14 9.5z',
};

export function Icon({ name }: { name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
