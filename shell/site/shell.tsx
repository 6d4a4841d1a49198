import { useEffect, type ReactElement } from 'react';
import { Header } from './layout/header';
import { LiveParts } from './live-parts';
import type { PageState } from './page-state';
import { SelfCheckIsland } from './pages/nis2/self-check/island';
import { FormIsland } from './remotes/form-island';
import { finishSending, loadCookieBanner, loadToasts } from './remotes/load-remote';
import { Remote } from './remotes/remote';

/**
 * The one React root of a public page. It hydrates the header, and reaches the other live parts by
 * portals and islands. The page's text never changes, so it stays as the server sent it.
 */
export function Shell({ header, form, lang, today }: PageState): ReactElement {
  useEffect(() => finishSending(lang), [lang]);

  return (
    <>
      <Header {...header}>
        {/* The footer has the button that reopens the settings. */}
        <Remote load={loadCookieBanner} props={{ api: '', lang, reopenButton: false }} />
      </Header>
      <Remote load={loadToasts} props={{ api: '', lang }} />
      <FormIsland form={form} />
      <SelfCheckIsland today={today} />
      <LiveParts />
    </>
  );
}
