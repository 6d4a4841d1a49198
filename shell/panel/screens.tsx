import { Compass, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { PROOF_PASSWORD_PATH } from '#contract/panel-session';
import { SCANS_PATH } from '#contract/panel-scans';
import { AccountsScreen } from './accounts/accounts-screen';
import { OwnAccountScreen } from './accounts/own-account-screen';
import { BannerScreen } from './banner/banner-screen';
import { BANNER_PATH } from './banner/use-banner';
import { InboxScreen } from './inbox/inbox-screen';
import { Screen } from './layout/screen';
import { isClosedTo, landingPath, OWN_ACCOUNT_PATH } from './layout/sections';
import { OverviewScreen } from './overview/overview-screen';
import { PartnersScreen } from './partners/partners-screen';
import { PrivacyScreen } from './privacy/privacy-screen';
import { ProofPasswordScreen } from './privacy/proof-password-screen';
import { SavedRepliesScreen } from './saved-replies/saved-replies-screen';
import { SAVED_REPLIES_PATH } from './saved-replies/use-saved-replies';
import { ScanScreen } from './scan/scan-screen';
import { useSession } from './session/session';
import { SnippetScreen } from './snippets/snippet-screen';
import { EmptyState } from './ui/states';

/** One route for the list and an open message, so the search text survives opening one. */
const INBOX_ROUTE = /^\/(?:wiadomosci(?:\/(?<id>[\w-]+))?\/?)?$/;

export function Screens(): ReactNode {
  const { role } = useSession();
  const [location] = useLocation();
  const home = <Link href={landingPath(role)}>Przejdź do strony głównej panelu</Link>;

  if (isClosedTo(role, location)) {
    if (location === '/') return <Redirect to={landingPath(role)} replace />;
    return (
      <Screen title="Brak dostępu">
        <EmptyState icon={Lock} title="Twoja rola nie obejmuje tej części panelu">
          <p>Rolę może zmienić administrator.</p>
          {home}
        </EmptyState>
      </Screen>
    );
  }

  return (
    <Switch>
      <Route path={SAVED_REPLIES_PATH} component={SavedRepliesScreen} />
      <Route path={INBOX_ROUTE}>{({ id }) => <InboxScreen openId={id} />}</Route>
      <Route path="/przeglad" component={OverviewScreen} />
      <Route path="/partnerzy" component={PartnersScreen} />
      <Route path={BANNER_PATH} component={BannerScreen} />
      <Route path={SCANS_PATH} component={ScanScreen} />
      <Route path="/widzety" component={SnippetScreen} />
      <Route path={PROOF_PASSWORD_PATH} component={ProofPasswordScreen} />
      <Route path="/rodo" component={PrivacyScreen} />
      <Route path="/konta" component={AccountsScreen} />
      <Route path={OWN_ACCOUNT_PATH} component={OwnAccountScreen} />
      <Route>
        <Screen title="Nie ma takiej strony">
          <EmptyState icon={Compass} title="Ten adres nie prowadzi do żadnej części panelu">
            {home}
          </EmptyState>
        </Screen>
      </Route>
    </Switch>
  );
}
