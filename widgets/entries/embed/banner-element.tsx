import { BANNER_EVENT, type ScriptData } from '#contract/site-banner';
import { consentStore, type BannerSettings } from '../../cookie-banner/consent/consent-store';
import { configureConsent } from '../../cookie-banner/consent/start-consent';
import { CookieBanner } from '../../cookie-banner/view/cookie-banner';
import { BANNER_PROPS, settingsOf } from './attributes';
import { defineOverlay } from './define-element';
import { singleRenderer } from './mount';
import { joinPage, publishedSettings } from './published-banner';

const render = singleRenderer();
let published: ScriptData | undefined;
let active: Element | undefined;
/** Shows the settings for an element that the page hides. */
let standIn: Element | undefined;

function drawInStandIn(): void {
  standIn = document.body.appendChild(document.createElement('div'));
  draw();
}

function draw(): void {
  const { settings, settingsOpen, reloadOffered } = consentStore.getState();
  if (!settingsOpen && !reloadOffered) {
    standIn?.remove();
    standIn = undefined;
  }
  const onHidden = standIn ? undefined : drawInStandIn;
  render(standIn ?? active, settings && <CookieBanner {...{ settings, onHidden }} />);
}

/** A published banner comes before an element's attributes, and needs no element to be enforced. */
function configure(): void {
  const settings: BannerSettings | undefined = published
    ? publishedSettings(published)
    : active && settingsOf(active);
  if (settings) configureConsent(settings);
  else draw();
}

export function defineBanner(): void {
  consentStore.subscribe(draw);
  addEventListener(BANNER_EVENT, (event) => {
    const data = (event as CustomEvent<ScriptData>).detail;
    // Of two lines in a page the first counts. Only the panel's preview changes.
    if (published && !data.preview) return;
    published = data;
    configure();
    joinPage(data);
  });
  // A published banner follows in the same script, and must be known before anything is released.
  queueMicrotask(() =>
    defineOverlay('cookie-banner', BANNER_PROPS, (element) => {
      active = element;
      configure();
    }),
  );
}
