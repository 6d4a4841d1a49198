import type { LazyGates } from '../../cookie-banner/core/gates/apply-gates';
import { offerWithdrawal } from '../../cookie-banner/core/offer-withdrawal';
import { addReopenButton } from '../../cookie-banner/core/reopen-button';
import { configureConsent, consentApi, consentStore } from '../../cookie-banner/core/start-consent';
import { BANNER_PROPS, settingsOf } from './attributes';
import { withChunk } from './chunks';
import { defineOverlay, shadowOf } from './define-element';

const LAZY_GATES: LazyGates = {
  scripts: () => withChunk('scripts', ({ gateScripts }) => gateScripts(consentStore)),
  placeholders: () =>
    withChunk('placeholders', ({ syncPlaceholders }) => syncPlaceholders(consentStore)),
};

let active: Element | undefined;
let reopenButton: Element | undefined;
let viewWanted: boolean | undefined;

function removeReopenButton(): void {
  reopenButton?.remove();
  reopenButton = undefined;
}

/** A visitor who has already chosen loads no view until they reopen the settings. */
function draw(): void {
  const { settings, record, settingsOpen } = consentStore.getState();
  viewWanted ||= active && (!record || settingsOpen);
  if (viewWanted)
    withChunk(
      'banner',
      (view) => view.draw(active, consentStore),
      () => offerWithdrawal(consentStore),
    );

  if (active && record && settings?.reopenButton) {
    reopenButton ??= addReopenButton(shadowOf(active), settings.theme, () => consentApi.open());
  } else {
    removeReopenButton();
  }
}

export function defineBanner(): void {
  consentStore.subscribe(draw);
  defineOverlay('cookie-banner', BANNER_PROPS, (element) => {
    active = element;
    removeReopenButton();
    if (!element) return draw();
    configureConsent(settingsOf(element), LAZY_GATES);
  });
}
