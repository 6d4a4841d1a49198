import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { LinkHolderView } from '#contract/panel-accounts';
import { PANEL_API } from '#contract/panel-session';
import { useLiveQuery } from '../data/query-client';
import { NewPasswordField } from '../accounts/secret-fields';
import { isStatus } from '../../shared/request';
import { request } from '../data/request';
import { Button } from '../ui/button';
import { Field, onSubmitFields } from '../ui/field';
import { ActionError, Loaded, Notice } from '../ui/states';
import { useFocusOnMount } from '../ui/use-focus-on-mount';
import { Gate } from './gate';
import { LogoutButton } from './logout-button';
import { useSessionQuery } from './session';

const LINK_URL = `${PANEL_API}/password-link`;

function LoginLink(): ReactNode {
  return (
    <a ref={useFocusOnMount()} className="button" href="/panel">
      Przejdź do logowania
    </a>
  );
}

/** On a colleague's computer, the way to the login form would open their inbox. */
function WayToLogin({ username }: { username?: string }): ReactNode {
  const { data: session, isPending } = useSessionQuery();
  if (isPending) return null;
  if (!session || session.username === username) return <LoginLink />;
  return (
    <>
      <p role="status">
        W&nbsp;tej przeglądarce zalogowane jest konto {session.username}. Najpierw je wyloguj.
      </p>
      <LogoutButton />
    </>
  );
}

function PasswordForm({ token }: { token: string }): ReactNode {
  const holder = useLiveQuery({
    queryKey: [LINK_URL, token],
    queryFn: () => request<LinkHolderView>('POST', `${LINK_URL}/check`, { token }),
    refetchOnWindowFocus: false,
  });
  const save = useMutation({
    mutationFn: ({ newPassword }: Record<string, string>) =>
      request('POST', `${LINK_URL}/use`, { token, newPassword }),
    gcTime: 0,
  });

  if (save.isSuccess) {
    return (
      <Gate title="Hasło ustawione">
        <Notice tone="success" icon={Check} role="status">
          Możesz się teraz zalogować jako <strong>{holder.data?.username}</strong>.
        </Notice>
        <WayToLogin username={holder.data?.username} />
      </Gate>
    );
  }
  if (isStatus(holder.error, 404)) {
    return (
      <Gate title="Ten link już nie działa">
        <ActionError error={holder.error} />
        <LoginLink />
      </Gate>
    );
  }
  return (
    <Gate
      title="Ustaw hasło"
      lead={holder.data?.invited ? 'Witamy w zespole. Wybierz hasło do swojego konta.' : undefined}
    >
      <Loaded query={holder}>
        {({ username }) => (
          <form className="stack" method="post" onSubmit={onSubmitFields(save.mutate)}>
            <Field label="Nazwa użytkownika">
              <input value={username} autoComplete="username" readOnly />
            </Field>
            <NewPasswordField autoFocus />
            <ActionError error={save.error} />
            <Button type="submit" tone="primary" busy={save.isPending}>
              Zapisz hasło
            </Button>
          </form>
        )}
      </Loaded>
    </Gate>
  );
}

export function PasswordLinkScreen(): ReactNode {
  // A new link pasted over an old one changes only the fragment, and loads no page.
  const token = useLocationProperty(() => window.location.hash.slice(1));
  return <PasswordForm key={token} token={token} />;
}
