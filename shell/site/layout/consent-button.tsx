import { useState, type ReactElement } from 'react';

interface Props {
  className: string;
  label: string;
  /** Shown if the banner's widget has not loaded. */
  unavailable: string;
}

export function ConsentButton({ className, label, unavailable }: Props): ReactElement {
  const [isWaiting, setWaiting] = useState(false);

  function open(): void {
    setWaiting(!window.Reduta);
    if (window.Reduta) window.Reduta.consent.open();
    else addEventListener('reduta:ready', open, { once: true });
  }

  return (
    <span className="needs-js">
      <button type="button" className={className} onClick={open}>
        {label}
      </button>
      {isWaiting && (
        <small className="unavailable" role="alert">
          {unavailable}
        </small>
      )}
    </span>
  );
}
