import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { SessionView } from '#contract/panel-session';
import { CodeField } from '../accounts/secret-fields';
import { dataClient } from '../../shared/data-client';
import { forgetReads, SESSION_URL } from '../data/query-client';
import { RequestError } from '../../shared/request';
import { request } from '../data/request';
import { useUnsaved } from '../data/unsaved';
import { Button } from '../ui/button';
import { Field, onSubmitFields } from '../ui/field';
import { ActionError, Notice } from '../ui/states';
import { Gate } from './gate';

type Fields = Record<string, string>;

/** A 401 names a field only when the password was right and the code is missing or wrong. */
const asksForCode = (error: Error): boolean =>
  error instanceof RequestError &&
  error.status === 401 &&
  Object.keys(error.fieldErrors).length > 0;

function useLogin() {
  return useMutation({
    mutationFn: (fields: Fields) => request<SessionView>('POST', SESSION_URL, fields),
    // The mutation holds the password: drop it as soon as the form is gone.
    gcTime: 0,
    onSuccess: async (session) => {
      // Work in progress stays: for anyone but its owner the page is loaded anew.
      await forgetReads();
      dataClient.setQueryData([SESSION_URL], session);
    },
  });
}

function PasswordStep({ onCodeNeeded }: { onCodeNeeded: (fields: Fields) => void }): ReactNode {
  const login = useLogin();
  const unsaved = useUnsaved();
  const submit = (fields: Fields): void =>
    login.mutate(fields, { onError: (error) => asksForCode(error) && onCodeNeeded(fields) });

  return (
    <Gate title="Logowanie" lead="Tylko dla członków zespołu.">
      {unsaved.length > 0 && (
        <Notice tone="warning">
          W&nbsp;tej karcie czekają niezapisane zmiany. Przepadną, jeśli zaloguje się ktoś inny.
        </Notice>
      )}
      <form className="stack" method="post" onSubmit={onSubmitFields(submit)}>
        <Field label="Nazwa użytkownika">
          <input
            name="username"
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            required
            autoFocus
          />
        </Field>
        <Field label="Hasło">
          <input name="password" type="password" autoComplete="current-password" required />
        </Field>
        <ActionError error={login.error} />
        <Button type="submit" tone="primary" busy={login.isPending}>
          Zaloguj się
        </Button>
      </form>
      <p className="muted small">
        Nie pamiętasz hasła? Poproś administratora o&nbsp;link do ustawienia nowego.
      </p>
    </Gate>
  );
}

function CodeStep({ account, onBack }: { account: Fields; onBack: () => void }): ReactNode {
  const login = useLogin();
  const submit = (fields: Fields): void => login.mutate({ ...account, ...fields });

  return (
    <Gate title="Weryfikacja dwuetapowa" lead="Hasło się zgadza. Wpisz jeszcze kod.">
      <form className="stack" method="post" onSubmit={onSubmitFields(submit)}>
        <CodeField autoFocus />
        <ActionError error={login.error} />
        <Button type="submit" tone="primary" busy={login.isPending}>
          Zaloguj się
        </Button>
        <Button tone="quiet" onClick={onBack}>
          Wróć
        </Button>
      </form>
      <p className="muted small">
        Nie masz ani telefonu, ani kodów zapasowych? Poproś administratora o&nbsp;zresetowanie
        weryfikacji.
      </p>
    </Gate>
  );
}

export function LoginScreen(): ReactNode {
  // The server keeps no half-done login, so the password is sent again with the code.
  const [account, setAccount] = useState<Fields>();
  if (!account) return <PasswordStep onCodeNeeded={setAccount} />;
  return <CodeStep account={account} onBack={() => setAccount(undefined)} />;
}
