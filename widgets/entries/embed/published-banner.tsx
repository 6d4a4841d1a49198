// What a published banner does to a page, beyond what the banner element does.
import { toLanguage } from '#contract/language';
import type { ScriptData } from '#contract/site-banner';
import type { BannerSettings } from '../../cookie-banner/consent/consent-store';
import { Declaration } from '../../cookie-banner/declaration/declaration';
import { serveForeignControls } from '../../cookie-banner/gates/foreign-controls';
import { adoptStyles } from '../../runtime/adopt-styles';
import { pageLanguage } from '../../runtime/page-language';
import { whenParsed } from '../../runtime/when-parsed';
import { defineElement } from './define-element';
import { renderInto, shadowOf } from './mount';
import { SERVER_URL } from './server-url';
import declarationCss from '../../cookie-banner/declaration/declaration.css?inline';

const TAG = 'reduta-cookie-banner';

export function publishedSettings(published: ScriptData): BannerSettings {
  const { policyUrl, revision, consentMode, reopenButton, theme, language, preview } = published;
  const lang = language === 'page' ? pageLanguage(document.head) : language;
  const api = SERVER_URL;
  return { api, policyUrl, revision, consentMode, reopenButton, theme, lang, preview, published };
}

/** First in the body, where the keyboard reaches it first. A router may replace the body at any time. */
function keepBannerElement(): void {
  const element = document.createElement(TAG);
  const place = () => document.querySelector(TAG) ?? document.body?.prepend(element);
  new MutationObserver(place).observe(document, { childList: true, subtree: true });
  place();
}

let sheet: CSSStyleSheet | undefined;

export function joinPage(published: ScriptData): void {
  if (sheet) return sheet.replaceSync(published.css);
  sheet = new CSSStyleSheet();
  sheet.replaceSync(published.css);
  document.adoptedStyleSheets.push(sheet);
  whenParsed(keepBannerElement);
  serveForeignControls();
  defineElement('cookie-declaration', [], (element) => {
    const lang = toLanguage(element.getAttribute('lang') ?? publishedSettings(published).lang);
    adoptStyles(shadowOf(element), declarationCss);
    renderInto(element, element.isConnected && <Declaration {...{ published, lang }} />);
  });
}
