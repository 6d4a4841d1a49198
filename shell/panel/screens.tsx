import { Compass, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { PROOF_PASSWORD_PATH } from '#contract/panel-session';
import { SCANS_PATH } from '#contract/panel-scans';
import { BANNER_PATH } from './banner/use-banner';
import { CONTENT_PATH, NEWS_PATH } from './content/content-tabs';
import { InboxScreen } from './inbox/inbox-screen';
import { lazyScreen } from './layout/lazy-screen';
import { Screen } from './layout/screen';
import { isClosedTo, landingPath, OWN_ACCOUNT_PATH } from './layout/sections';
import { ProofPasswordScreen } from './privacy/proof-password-screen';
import { SAVED_REPLIES_PATH } from './saved-replies/use-saved-replies';
import { useSession } from './session/session';
import { EmptyState } from './ui/states';

const AccountsScreen = lazyScreen(
  async () => (await import('./accounts/accounts-screen')).AccountsScreen,
);
const OwnAccountScreen = lazyScreen(
  async () => (await import('./accounts/own-account-screen')).OwnAccountScreen,
);
const BannerScreen = lazyScreen(async () => (await import('./banner/banner-screen')).BannerScreen);
const ContentScreen = lazyScreen(
  async () => (await import('./content/content-screen')).ContentScreen,
);
const NewsScreen = lazyScreen(async () => (await import('./news/news-screen')).NewsScreen);
const NoteScreen = lazyScreen(async () => (await import('./news/note-screen')).NoteScreen);
const OverviewScreen = lazyScreen(
  async () => (await import('./overview/overview-screen')).OverviewScreen,
);
const PartnersScreen = lazyScreen(
  async () => (await import('./partners/partners-screen')).PartnersScreen,
);
const PrivacyScreen = lazyScreen(
  async () => (await import('./privacy/privacy-screen')).PrivacyScreen,
);
const SavedRepliesScreen = lazyScreen(
  async () => (await import('./saved-replies/saved-replies-screen')).SavedRepliesScreen,
);
const ScanScreen = lazyScreen(async () => (await import('./scan/scan-screen')).ScanScreen);
const SnippetScreen = lazyScreen(
  async () => (await import('./snippets/snippet-screen')).SnippetScreen,
);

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
      <Route path={CONTENT_PATH} component={ContentScreen} />
      <Route path={NEWS_PATH} component={NewsScreen} />
      <Route path={`${NEWS_PATH}/:id`} component={NoteScreen} />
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
