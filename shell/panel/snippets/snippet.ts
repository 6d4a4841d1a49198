import { hostedFormPath } from '#contract/hosted-form';
import { toLanguage, type Language } from '#contract/language';
import { scriptTag } from '#contract/script-tag';
import { CONTACT_PATHS } from '#contract/site-paths';
import { SERVICES, type Service } from '#contract/services';
import { contrast } from '#contract/contrast';
import { toPolicyUrl } from './policy-url';

export type Widget = 'contact-form' | 'cookie-banner' | 'toasts';

export interface SnippetOptions {
  widget: Widget;
  /** `page` follows the partner's page. */
  lang: Language | 'page';
  theme: 'auto' | 'light' | 'dark';
  service: string;
  /** Those that the form offers. */
  services: readonly Service[];
  campaign: string;
  policyUrl: string;
  consentMode: boolean;
  reopenButton: boolean;
  /** As #rrggbb; null keeps the widget's own. */
  colours: { accent: string; background: string } | null;
}

/** One description feeds both the copied text and the preview, so they cannot differ. */
export interface WidgetElement {
  tag: `reduta-${Widget}`;
  /** `true` is an attribute without a value. */
  attributes: Record<string, string | true>;
  properties: Record<string, string>;
}

const FALLBACK_LINK = { pl: 'Napisz do nas', en: 'Contact us' };
const SETTINGS_LINK = { pl: 'Ustawienia cookies', en: 'Cookie settings' };

/** Without an address the banner would link to our policy, which says nothing of the partner's cookies. */
export const SAMPLE_POLICY_URL = '/polityka-cookies';

/** A frame that cannot be fitted by script has room for the form on a phone. */
const FRAME_HEIGHT = 960;

const isDark = (colour: string): boolean =>
  contrast(colour, '#ffffff') > contrast(colour, '#000000');

export function describeElement(options: SnippetOptions): WidgetElement {
  const { widget, lang, colours } = options;
  // A fixed background decides the theme, or the text on it would follow the visitor's system.
  const theme = colours ? (isDark(colours.background) ? 'dark' : 'light') : options.theme;
  const own: Record<Widget, Record<string, string | boolean>> = {
    'contact-form': {
      service: options.service,
      services: options.services.length < SERVICES.length && options.services.join(' '),
      campaign: options.campaign.trim(),
    },
    'cookie-banner': {
      'policy-url': toPolicyUrl(options.policyUrl) ?? SAMPLE_POLICY_URL,
      'consent-mode': options.consentMode,
      'reopen-button': !options.reopenButton && 'false',
    },
    toasts: {},
  };
  const attributes = Object.entries<string | boolean>({
    ...(lang === 'page' ? { 'page-lang': true } : { lang }),
    theme,
    ...own[widget],
  });

  return {
    tag: `reduta-${widget}`,
    attributes: Object.fromEntries(
      attributes.filter((entry): entry is [string, string | true] => Boolean(entry[1])),
    ),
    properties: colours
      ? {
          '--reduta-accent': colours.accent,
          '--reduta-accent-text': isDark(colours.accent) ? '#ffffff' : '#000000',
          '--reduta-background': colours.background,
        }
      : {},
  };
}

function quote(value: string): string {
  return `"${value.replace(/[&"<>]/g, (character) => (character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`))}"`;
}

export function writeSnippet(options: SnippetOptions, publicUrl: string): string {
  const { tag, attributes, properties } = describeElement(options);
  const style = Object.entries(properties)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
  const written = Object.entries<string | true>({ ...attributes, ...(style && { style }) })
    .map(([name, value]) => (value === true ? name : `${name}=${quote(value)}`))
    .join(' ');
  const fallback =
    options.widget === 'contact-form'
      ? `\n  <a href=${quote(publicUrl + CONTACT_PATHS[toLanguage(options.lang)])}>${FALLBACK_LINK[toLanguage(options.lang)]}</a>\n`
      : '';
  const wayBack =
    options.widget === 'cookie-banner' && !options.reopenButton
      ? `\n<button type="button" onclick="Reduta.consent.open()">${SETTINGS_LINK[toLanguage(options.lang)]}</button>`
      : '';
  return `${scriptTag(`${publicUrl}/embed.js`)}\n<${tag} ${written}>${fallback}</${tag}>${wayBack}`;
}

/** The same form, at the address that our server has for the partner. */
export function writeHostedLink(
  options: SnippetOptions,
  partner: string,
  publicUrl: string,
  framed = false,
): string {
  const { attributes, properties } = describeElement(options);
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...attributes, ...properties })) {
    const isDefault =
      value === true || `${name}=${value}` === 'lang=pl' || `${name}=${value}` === 'theme=auto';
    if (isDefault) continue;
    if (name in properties) query.set(name.replace('--reduta-', ''), value.slice(1));
    else query.set(name, value);
  }
  if (framed) query.set('frame', '1');
  return publicUrl + hostedFormPath(partner) + (query.size ? `?${query.toString()}` : '');
}

export function writeFrameSnippet(
  options: SnippetOptions,
  partner: string,
  publicUrl: string,
): string {
  const src = quote(writeHostedLink(options, partner, publicUrl, true));
  const title = quote(FALLBACK_LINK[toLanguage(options.lang)]);
  return `<iframe src=${src} title=${title} width="100%" height="${FRAME_HEIGHT}" frameborder="0"></iframe>\n${scriptTag(`${publicUrl}/embed/frame.js`)}`;
}
