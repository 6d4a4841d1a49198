import type { ReactElement, ReactNode } from 'react';
import type { FieldSpec } from '#contract/contact-fields';

interface FieldErrorProps {
  /** The id of the control. */
  id: string;
  error?: string;
}

/** Ties a control to its error, which a screen reader then reads as the control gets focus. */
export function errorAttributes({ id, error }: FieldErrorProps): object {
  return { id, 'aria-invalid': !!error, 'aria-describedby': error && `${id}-error` };
}

export function FieldError({ id, error }: FieldErrorProps): ReactNode {
  // Keyed by its text: a browser's translator swaps text nodes, so they cannot be edited in place.
  return (
    error && (
      <p key={error} id={`${id}-error`} className="rdw-error" part="error" role="alert">
        {error}
      </p>
    )
  );
}

interface FieldProps extends FieldErrorProps {
  label: string;
  hint?: string;
  wide?: boolean;
  children: ReactNode;
}

export function Field({ id, error, label, hint, wide, children }: FieldProps): ReactElement {
  return (
    <div className={wide ? 'rdw-field rdw-wide' : 'rdw-field'} part="field">
      <label htmlFor={id} className="rdw-label" part="label">
        {label}
      </label>
      {hint && <span className="rdw-hint">{hint}</span>}
      {children}
      <FieldError id={id} error={error} />
    </div>
  );
}

interface ControlProps {
  field: FieldSpec;
  attributes: object;
  /** The options, for a field that is chosen from a list. */
  children: ReactNode;
}

export function Control({ field, attributes, children }: ControlProps): ReactElement {
  const common = {
    autoComplete: field.autoComplete,
    required: !field.optional,
    ...attributes,
    className: 'rdw-control',
    part: 'control',
  };
  switch (field.kind) {
    case 'line':
      return <input type="text" {...common} />;
    case 'email':
      // Not type="email": Chromium rewrites żółw.pl to punycode and refuses żaneta@.
      return (
        <input type="text" inputMode="email" autoCapitalize="none" spellCheck={false} {...common} />
      );
    case 'text':
      return <textarea rows={4} {...common} />;
    case 'service':
      return (
        <div className="rdw-select">
          <select {...common}>{children}</select>
        </div>
      );
  }
}
