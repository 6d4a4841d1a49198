import { useId, type ReactNode } from 'react';
import { Field } from '../ui/field';
import { Notice } from '../ui/states';
import { toPolicyUrl } from './policy-url';
import { SAMPLE_POLICY_URL } from './snippet';

interface PolicyFieldProps {
  typed: string;
  onChange: (typed: string) => void;
}

export function PolicyField({ typed, onChange }: PolicyFieldProps): ReactNode {
  const hintId = useId();
  const url = toPolicyUrl(typed);
  const corrected = url && url !== typed.trim();
  return (
    <>
      <Field label="Adres polityki cookies partnera">
        <input
          placeholder={SAMPLE_POLICY_URL}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          aria-describedby={!url || corrected ? hintId : undefined}
          value={typed}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      {corrected && (
        <p id={hintId} className="muted small">
          Link poprowadzi do {url}
        </p>
      )}
      {!url && (
        <Notice tone="warning">
          <p id={hintId}>
            {typed.trim()
              ? 'To nie wygląda na adres strony. Wpisz pełny adres albo ścieżkę zaczynającą się od „/”.'
              : 'Wpisz adres, pod którym partner opisuje swoje cookies.'}{' '}
            Do tego czasu w&nbsp;kodzie jest przykładowy.
          </p>
        </Notice>
      )}
    </>
  );
}
