import { useId, type ComponentProps, type ReactNode, type SubmitEvent } from 'react';

export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="control">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface HintedInputProps extends ComponentProps<'input'> {
  label: string;
  hint: string;
}

/** The hint stands outside the label, so it describes the field and is no part of its name. */
export function HintedInput({ label, hint, ...input }: HintedInputProps): ReactNode {
  const hintId = useId();
  return (
    <div className="control">
      <Field label={label}>
        <input aria-describedby={hintId} {...input} />
      </Field>
      <p id={hintId} className="muted small">
        {hint}
      </p>
    </div>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  /** Pairs of a value and its label. */
  options: (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, value, options, onChange } = props;
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Hands a form's named controls to `submit` in place of a page load. */
export function onSubmitFields(
  submit: (fields: Record<string, string>) => void,
): (event: SubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  };
}
