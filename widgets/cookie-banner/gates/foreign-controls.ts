// What a page has left over from Cookiebot or CookieYes, besides its gated tags.
import { OPTIONAL_CATEGORIES } from '#contract/consent';
import { consentStore, isGranted, openSettings } from '../consent/consent-store';
import { COOKIEBOT_CATEGORIES } from './foreign-markup';

/** An opt-in element shows while all its categories are granted, and an opt-out one otherwise. */
function hidingCss(): string {
  const refused = COOKIEBOT_CATEGORIES.filter(([, ours]) => !isGranted(ours)).map(
    ([theirs]) => theirs,
  );
  const hasConsented = OPTIONAL_CATEGORIES.some((name) => isGranted(name));
  const stillWaiting = refused.map((name) => `:not(.cookieconsent-optout-${name})`).join('');
  const hidden = [
    hasConsented ? '.cookieconsent-optout' : '.cookieconsent-optin',
    ...refused.map((name) => `.cookieconsent-optin-${name}`),
    `[class*=cookieconsent-optout-]${stillWaiting}`,
  ];
  return `${hidden.join()}{display:none!important}`;
}

/** Such as `<a href="javascript:Cookiebot.renew()">`. */
function reopensSettings(target: EventTarget): boolean {
  if (!(target instanceof Element)) return false;
  const code = `${target.getAttribute('href')} ${target.getAttribute('onclick')}`;
  return target.matches('.cky-banner-element') || /Cookie(bot|Consent)\.(renew|show)\(/.test(code);
}

export function serveForeignControls(): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  const update = () => sheet.replaceSync(hidingCss());
  consentStore.subscribe(update);
  update();

  const reopen = (event: MouseEvent) => {
    if (!event.composedPath().some(reopensSettings)) return;
    // Their own handler would call a script that is no longer there.
    event.preventDefault();
    event.stopPropagation();
    openSettings();
  };
  addEventListener('click', reopen, true);
}
