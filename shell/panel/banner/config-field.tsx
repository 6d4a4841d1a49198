import { useId, type ReactNode } from 'react';
import type { BannerConfig } from '#contract/site-banner';
import { Field } from '../ui/field';

/** The server's word on each wrong field, by its path, such as `services[2].name`. */
export type FieldErrors = Record<string, string>;

export interface CardProps {
  config: BannerConfig;
  errors: FieldErrors;
  onChange: (changed: Partial<BannerConfig>) => void;
}

/** The first error at a path, or inside it. */
export function errorAt(errors: FieldErrors, path: string): string | undefined {
  return Object.entries(errors).find(([at]) => at === path || at.startsWith(`${path}[`))?.[1];
}

interface TextFieldProps {
  label: string;
  value: string | undefined;
  error: string | undefined;
  hint?: string;
  placeholder?: string;
  lang?: string;
  kind?: 'line' | 'paragraph' | 'code' | 'number';
  onChange: (value: string) => void;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, value = '', error, hint, kind = 'line', onChange, ...rest } = props;
  const noteId = useId();
  const Control = kind === 'paragraph' ? 'textarea' : 'input';
  return (
    <div className="control">
      <Field label={label}>
        <Control
          {...rest}
          {...(kind === 'paragraph' && { rows: 3 })}
          {...(kind === 'code' && { autoCapitalize: 'none', spellCheck: false })}
          {...(kind === 'number' && { type: 'number', min: 0, step: 'any' })}
          value={value}
          aria-invalid={error ? true : undefined}
          aria-describedby={(error ?? hint) && noteId}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      {(error ?? hint) && (
        <p id={noteId} className={error ? 'field-error small' : 'muted small'}>
          {error ?? hint}
        </p>
      )}
    </div>
  );
}

interface TickProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Tick({ checked, onChange, children }: TickProps): ReactNode {
  return (
    <label className="tick">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}
