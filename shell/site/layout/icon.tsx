import type { ReactElement } from 'react';

const PATHS = {
  arrow: 'M1 8h13M9 3l5 5-5 5',
  chevron: 'M3 6l5 5 5-5',
  menu: 'M1 3.5h14M1 8h14M1 12.5h14',
  close: 'M2.5 2.5l11 11m0-11l-11 11',
  download: 'M8 1.5v9M4 7l4 4 4-4M2 14h12',
  phone: 'M2 2h3l1.5 3.5L5 7a9 9 0 0 0 4 4l1.5-1.5L14 11v3h-1.5A10.5 10.5 0 0 1 2 3.5z',
  moon: 'M14 9.5A6.3 6.3 0 1 1 6.5 2 5.3 5.3 0 0 0 14 9.5z',
};

export function Icon({ name }: { name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
