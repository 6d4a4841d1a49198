import { useState, type ReactNode } from 'react';
import { PASSWORD_LENGTH } from '#contract/panel-accounts';
import { useSession } from '../session/session';
import { Field, HintedInput } from '../ui/field';
import './accounts.css';

interface FocusProps {
  autoFocus?: boolean;
}

/** Asks whoever is logged in to prove it again. */
export function OwnPasswordField({
  label = 'Potwierdź swoim hasłem',
}: {
  label?: string;
}): ReactNode {
  return (
    <>
      {/* Or a password manager would put the account's name in the nearest text field. */}
      <input value={useSession().username} autoComplete="username" readOnly hidden />
      <Field label={label}>
        <input name="password" type="password" autoComplete="current-password" required />
      </Field>
    </>
  );
}

export function NewPasswordField({ autoFocus }: FocusProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div className="control">
      <HintedInput
        label="Nowe hasło"
        hint={`Co najmniej ${PASSWORD_LENGTH.min} znaków. Dobrze sprawdza się kilka przypadkowych słów.`}
        name="newPassword"
        type={shown ? 'text' : 'password'}
        autoComplete="new-password"
        autoCapitalize="none"
        spellCheck={false}
        required
        autoFocus={autoFocus}
      />
      <label className="tick small">
        <input type="checkbox" checked={shown} onChange={() => setShown(!shown)} />
        Pokaż hasło
      </label>
    </div>
  );
}

export function AppCodeField({ autoFocus }: FocusProps): ReactNode {
  return (
    <HintedInput
      label="Kod z aplikacji"
      hint="Sześć cyfr z aplikacji uwierzytelniającej."
      className="code-input"
      name="code"
      inputMode="numeric"
      autoComplete="one-time-code"
      required
      autoFocus={autoFocus}
    />
  );
}

/** The server takes either code in one field, but a phone's number pad cannot type the second. */
export function CodeField({ autoFocus }: FocusProps): ReactNode {
  const [recovery, setRecovery] = useState<boolean>();
  return (
    <div className="control">
      {recovery ? (
        <HintedInput
          label="Kod zapasowy"
          hint="Każdy kod zapasowy działa tylko raz."
          name="code"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
          autoFocus
        />
      ) : (
        <AppCodeField autoFocus={autoFocus || recovery === false} />
      )}
      <button type="button" className="link-button" onClick={() => setRecovery(!recovery)}>
        {recovery ? 'Użyj kodu z aplikacji' : 'Użyj kodu zapasowego'}
      </button>
    </div>
  );
}
