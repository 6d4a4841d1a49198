import { useId, type ReactNode } from 'react';

interface NoteFieldProps {
  label: string;
  hint?: string;
  fault?: string;
  /** Draws the control, which takes the props that it is given. */
  children: (props: {
    id: string;
    'aria-describedby': string;
    'aria-invalid': boolean;
  }) => ReactNode;
}

/** A control with a hint, which gives way to its fault. */
export function NoteField({ label, hint, fault, children }: NoteFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="control note-field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': !!fault })}
      <p id={`${id}-note`} className="small" data-fault={!!fault || undefined}>
        {fault ?? hint}
      </p>
    </div>
  );
}
