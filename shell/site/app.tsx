import { useEffect, useMemo, type ReactElement } from 'react';
import type { SiteSettings } from '../../api/contract/site';
import { Layout } from './layout/layout';
import type { Page } from './page';
import { FormIslandContext, type FormIsland } from './remotes/form-island';
import type { Route } from './routes';
import { SiteContext } from './site-context';

interface AppProps {
  settings: SiteSettings;
  route: Route;
  page: Page;
  form: FormIsland;
}

export function App({ settings, route, page, form }: AppProps): ReactElement {
  const site = useMemo(() => ({ ...settings, route }), [settings, route]);
  // Readiness that tests and monitors can wait for.
  useEffect(() => document.documentElement.setAttribute('data-hydrated', ''), []);
  return (
    <SiteContext value={site}>
      <FormIslandContext value={form}>
        <Layout>
          <page.Content key={route.path} />
        </Layout>
      </FormIslandContext>
    </SiteContext>
  );
}
