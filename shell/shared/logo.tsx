import type { ReactElement } from 'react';

/** The full name stands in the footer; a wordmark has no room for "sp. z o.o." or "S.A.". */
const LEGAL_FORM = /\s+(sp\.|spółka\s|(p\.)?s\.a\.).*$/i;
const LONG_NAME = 14;

/** The plan of a square redoubt with four bastions, beside the company's name. */
export function Logo({ name }: { name: string }): ReactElement {
  const wordmark = name.replace(LEGAL_FORM, '');
  return (
    <span className={wordmark.length > LONG_NAME ? 'logo long' : 'logo'}>
      <svg width="30" height="30" viewBox="0 0 32 32" aria-hidden="true">
        <path
          fillRule="evenodd"
          d="M0 0l11 3 1 4h8l1-4 11-3-3 11-4 1v8l4 1 3 11-11-3-1-4h-8l-1 4-11 3 3-11 4-1v-8l-4-1zM12 12v8h8v-8z"
        />
      </svg>
      <span>{wordmark}</span>
    </span>
  );
}
