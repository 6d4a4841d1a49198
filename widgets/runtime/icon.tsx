import type { ReactElement } from 'react';

export const ICONS = {
  success: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M8 12.5l3 3 5-6',
  alert: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7.5v5m0 4v0',
  close: 'M6 6l12 12M18 6 6 18',
};

export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="rdw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
