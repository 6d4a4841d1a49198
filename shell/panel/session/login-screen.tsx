import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { SessionView } from '../../../api/contract/panel-session';
import { Logo } from '../../shared/logo';
import { forgetData, queryClient, SESSION_URL } from '../data/query-client';
import { request } from '../data/request';
import { useTitle } from '../layout/screen';
import { Button } from '../ui/button';
import { Field, onSubmitFields } from '../ui/field';
import { ActionError } from '../ui/states';
import './login.css';

export function LoginScreen(): ReactNode {
  useTitle('Logowanie');
  const login = useMutation({
    mutationFn: (fields: object) => request<SessionView>('POST', SESSION_URL, fields),
    // The mutation holds the password: drop it as soon as the form is gone.
    gcTime: 0,
    onSuccess: async (session) => {
      await forgetData();
      queryClient.setQueryData([SESSION_URL], session);
    },
  });

  return (
    <main className="gate">
      <form className="login card" method="post" onSubmit={onSubmitFields(login.mutate)}>
        <Logo name="Panel zespołu" />
        <div>
          <h1>Logowanie</h1>
          <p className="muted">Tylko dla osób, które odpowiadają na zapytania.</p>
        </div>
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
        <p className="muted small">Nie pamiętasz hasła? Nowe ustawi administrator serwisu.</p>
      </form>
    </main>
  );
}
