import type { ReactElement } from 'react';

export function PrintButton({ label }: { label: string }): ReactElement {
  return (
    <button type="button" className="button secondary small needs-js" onClick={() => print()}>
      {label}
    </button>
  );
}
