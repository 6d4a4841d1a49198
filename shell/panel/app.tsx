import { useEffect, useState, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { PASSWORD_LINK_PATH } from '#contract/panel-accounts';
import { Frame } from './layout/frame';
import { keepDraftsOf } from './message/drafts';
import { Screens } from './screens';
import { EnrolmentScreen } from './session/enrolment-screen';
import { LoginScreen } from './session/login-screen';
import { PasswordPrompt } from './session/password-dialog';
import { PasswordLinkScreen } from './session/password-link-screen';
import { SessionContext, useSession, useSessionQuery } from './session/session';
import { LoadError, Loading } from './ui/states';

function LoggedIn(): ReactNode {
  const { username, mustEnrol } = useSession();
  useEffect(() => keepDraftsOf(username), [username]);
  // It outlasts `mustEnrol`, since the recovery codes are shown once the factor is on.
  const [showsSecret, setShowsSecret] = useState(false);

  if (mustEnrol || showsSecret) return <EnrolmentScreen onSecretShown={setShowsSecret} />;
  return (
    <Frame>
      <Screens />
      <PasswordPrompt />
    </Frame>
  );
}

function BehindLogin(): ReactNode {
  const session = useSessionQuery();

  // The login form takes the place of whatever address was asked for, so links in mail survive it.
  if (session.data === null) return <LoginScreen />;
  if (session.data === undefined) {
    return (
      <main className="gate">
        <h1 className="visually-hidden">Panel zespołu</h1>
        {session.error ? <LoadError query={session} /> : <Loading rows={2} />}
      </main>
    );
  }
  return (
    <SessionContext value={session.data}>
      <LoggedIn />
    </SessionContext>
  );
}

export function App(): ReactNode {
  return (
    <Switch>
      <Route path={PASSWORD_LINK_PATH} component={PasswordLinkScreen} />
      <Route component={BehindLogin} />
    </Switch>
  );
}
