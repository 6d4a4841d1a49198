import type { ComponentType, ReactElement } from 'react';
import { Layout } from './layout/layout';
import { AboutPage } from './pages/about/page';
import { AiActPage } from './pages/ai-act/page';
import { AuditsPage } from './pages/audits/page';
import { DronesPage } from './pages/c-uas/page';
import { ContactPage } from './pages/contact/page';
import { HomePage } from './pages/home/page';
import { Nis2Page } from './pages/nis2/page';
import { NotFoundPage } from './pages/not-found/page';
import { RodoPage } from './pages/rodo/page';
import { TrainingPage } from './pages/training/page';
import { LegalPage } from './legal/legal-page';
import { NewsPage } from './news/page';
import type { RouteId } from './route-table';
import { SiteContext, type SiteContextValue } from './site-context';

/** Everything inside `<main>`, with exactly one `<h1>`. */
const CONTENTS: Record<RouteId, ComponentType> = {
  home: HomePage,
  nis2: Nis2Page,
  rodo: RodoPage,
  aiAct: AiActPage,
  audits: AuditsPage,
  training: TrainingPage,
  drones: DronesPage,
  about: AboutPage,
  news: NewsPage,
  contact: ContactPage,
  privacy: () => <LegalPage id="privacy" />,
  terms: () => <LegalPage id="terms" />,
  cookies: () => <LegalPage id="cookies" />,
  notFound: NotFoundPage,
};

/** A whole page. Only the server renders it. */
export function App({ site }: { site: SiteContextValue }): ReactElement {
  const Content = CONTENTS[site.route.id];
  return (
    <SiteContext value={site}>
      <Layout>
        <Content />
      </Layout>
    </SiteContext>
  );
}
