import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { InboxScreen } from './inbox/inbox-screen';
import { Frame } from './layout/frame';
import { Screen } from './layout/screen';
import { OverviewScreen } from './overview/overview-screen';
import { PartnersScreen } from './partners/partners-screen';
import { PrivacyScreen } from './privacy/privacy-screen';
import { SavedRepliesScreen } from './saved-replies/saved-replies-screen';
import { SAVED_REPLIES_PATH } from './saved-replies/use-saved-replies';
import { LoginScreen } from './session/login-screen';
import { SessionContext, useSessionQuery } from './session/session';
import { SnippetScreen } from './snippets/snippet-screen';
import { EmptyState, LoadError, Loading } from './ui/states';

/** One route for the list and an open message, so the search text survives opening one. */
const INBOX_ROUTE = /^\/(?:wiadomosci(?:\/(?<id>[\w-]+))?\/?)?$/;

export function App(): ReactNode {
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
      <Frame>
        <Switch>
          <Route path={INBOX_ROUTE}>{({ id }) => <InboxScreen openId={id} />}</Route>
          <Route path={SAVED_REPLIES_PATH} component={SavedRepliesScreen} />
          <Route path="/przeglad" component={OverviewScreen} />
          <Route path="/partnerzy" component={PartnersScreen} />
          <Route path="/widzety" component={SnippetScreen} />
          <Route path="/rodo" component={PrivacyScreen} />
          <Route>
            <Screen title="Nie ma takiej strony">
              <EmptyState icon={Compass} title="Ten adres nie prowadzi do żadnej części panelu">
                <Link href="/">Przejdź do wiadomości</Link>
              </EmptyState>
            </Screen>
          </Route>
        </Switch>
      </Frame>
    </SessionContext>
  );
}
