import { useId, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { Field } from './field';
import { countOf, formatNumber } from './format';

const COUNTED_FROM = 0.9;

interface LongTextProps extends Omit<ComponentProps<'textarea'>, 'onChange' | 'ref'> {
  label: string;
  value: string;
  limit: number;
  rows: number;
  onChange: (text: string) => void;
}

/** It takes a text that is too long and says so, where `maxLength` would cut it without a word. */
export function LongText(props: LongTextProps): ReactNode {
  const { label, value, limit, rows, onChange, ...rest } = props;
  const countId = useId();
  const excess = value.length - limit;
  const count = `Znaki: ${formatNumber(value.length)} z\u00a0${formatNumber(limit)}.`;
  const problem =
    excess > 0 ? `Tekst jest za długi. Skróć go o\u00a0${countOf(excess, 'character')}.` : '';
  return (
    <div className="long-text">
      <Field label={label}>
        <textarea
          ref={(field) => field?.setCustomValidity(problem)}
          required
          rows={rows}
          style={{ '--rows': rows } as CSSProperties}
          value={value}
          aria-invalid={excess > 0 || undefined}
          aria-describedby={countId}
          onChange={({ target }) => onChange(target.value)}
          {...rest}
        />
      </Field>
      <p id={countId} className="muted small">
        {value.length >= limit * COUNTED_FROM && count} <strong role="status">{problem}</strong>
      </p>
    </div>
  );
}
