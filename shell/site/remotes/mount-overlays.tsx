import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { COOKIE_POLICY_PATH } from '../../../api/contract/company';
import { loadCookieBanner, loadToasts, reportUnreachable } from './load-remote';

/** A root each, so that a failing widget takes nothing else with it. */
function mount(widget: ReactElement, place: 'prepend' | 'append'): void {
  const container = document.createElement('div');
  document.body[place](container);
  createRoot(container).render(widget);
}

export function mountOverlays(): void {
  // The banner goes first, so that `consent.get()` is right by the time of `reduta:ready`.
  // It also stands first in the page, where the keyboard reaches it at once.
  loadCookieBanner().then(
    (CookieBanner) => mount(<CookieBanner api="" policyUrl={COOKIE_POLICY_PATH} />, 'prepend'),
    reportUnreachable,
  );
  loadToasts().then((Toasts) => mount(<Toasts api="" />, 'append'), reportUnreachable);
}
