import { configureConsent, consentApi, consentStore } from '../../cookie-banner/core/start-consent';
import { addReopenButton } from '../../cookie-banner/core/reopen-button';
import { withChunk } from './chunks';
import { defineOverlay, settingsOf, shadowOf } from './define-element';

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
  if (viewWanted) withChunk('banner', (view) => view.draw(active, consentStore));

  if (active && record && settings?.reopenButton) {
    reopenButton ??= addReopenButton(shadowOf(active), settings.theme, () => consentApi.open());
  } else {
    removeReopenButton();
  }
}

export function defineBanner(): void {
  consentStore.subscribe(draw);
  defineOverlay('cookie-banner', (element) => {
    active = element;
    removeReopenButton();
    if (!element) return draw();
    configureConsent(settingsOf(element), () =>
      withChunk('placeholders', ({ syncPlaceholders }) => syncPlaceholders(consentStore)),
    );
  });
}
