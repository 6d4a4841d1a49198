import type { ReactElement } from 'react';

export function ConsentButton({ className }: { className: string }): ReactElement {
  return (
    <button
      type="button"
      className={`${className} needs-js`}
      onClick={() => window.Reduta?.consent.open()}
    >
      Ustawienia cookies
    </button>
  );
}
