import { startTransition, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { App } from './app';
import type { Page } from './page';
import { PAGE_STATE_ID, type PageState } from './page-state';
import { formProps, type FormIsland } from './remotes/form-island';
import { loadContactForm } from './remotes/load-remote';
import { mountForm } from './remotes/mount-form';
import { mountOverlays } from './remotes/mount-overlays';
import { findRoute, hasContactForm, loadPage, NOT_FOUND, type Route } from './routes';
import { startRouter } from './routing/router';

const state = JSON.parse(document.getElementById(PAGE_STATE_ID)?.textContent ?? '') as PageState;
const { settings } = state;

function app(route: Route, page: Page, hydrating: boolean): ReactElement {
  const props = formProps(route, settings, hydrating ? state.nativePost : undefined);
  const form: FormIsland = {
    // Hydration does not touch the content of an element that has this prop.
    markup: hydrating ? { __html: '' } : undefined,
    mount: (container) => mountForm(container, props, state.widgetsRelease),
  };
  return <App settings={settings} route={route} page={page} form={form} />;
}

function hydrate(container: HTMLElement, firstRoute: Route, firstPage: Page): void {
  const root = hydrateRoot(container, app(firstRoute, firstPage, true));
  startRouter(async (route) => {
    const [page, { applyHead }] = await Promise.all([
      loadPage(route),
      import('./seo/apply-head'),
      hasContactForm(route) && loadContactForm(),
    ]);
    return async () => {
      flushSync(() => root.render(app(route, page, false)));
      applyHead(route, page, settings);
      // The form's own root is drawn from this promise; only then has the page its full height.
      if (hasContactForm(route)) await loadContactForm();
    };
  });
}

// The answer to a native post stands at the API's address; a reload there would post again.
if (state.nativePost) history.replaceState(null, '', state.path + location.hash);

// A panel open in another tab refreshes its cached messages.
addEventListener('reduta:contact-sent', () => {
  const channel = new BroadcastChannel('reduta');
  channel.postMessage('contact-sent');
  channel.close();
});

const container = document.getElementById('root');
const route = findRoute(state.path) ?? NOT_FOUND;
mountOverlays();
void loadPage(route).then((page) => {
  // As a transition, hydration yields to the visitor's input.
  if (container) startTransition(() => hydrate(container, route, page));
});
