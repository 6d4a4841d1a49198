import type { ReactNode, SubmitEvent } from 'react';

export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="control">
      <span>{label}</span>
      {children}
    </label>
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
