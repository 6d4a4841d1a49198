import type { Language } from '../../../api/contract/language';
import { contrast } from './contrast';

export type Widget = 'contact-form' | 'cookie-banner' | 'toasts';

export interface SnippetOptions {
  widget: Widget;
  lang: Language;
  theme: 'auto' | 'light' | 'dark';
  service: string;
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

const isDark = (colour: string): boolean =>
  contrast(colour, '#ffffff') > contrast(colour, '#000000');

export function describeElement(options: SnippetOptions): WidgetElement {
  const { widget, lang, colours } = options;
  // A fixed background decides the theme, or the text on it would follow the visitor's system.
  const theme = colours ? (isDark(colours.background) ? 'dark' : 'light') : options.theme;
  const own: Record<Widget, Record<string, string | boolean>> = {
    'contact-form': { service: options.service, campaign: options.campaign.trim() },
    'cookie-banner': {
      'policy-url': options.policyUrl.trim(),
      'consent-mode': options.consentMode,
      'reopen-button': options.reopenButton,
    },
    toasts: {},
  };
  const attributes = Object.entries<string | boolean>({ lang, theme, ...own[widget] });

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
  return `"${value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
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
      ? `\n  <a href=${quote(`${publicUrl}/kontakt`)}>${FALLBACK_LINK[options.lang]}</a>\n`
      : '';
  return `<script async src=${quote(`${publicUrl}/embed.js`)}></script>\n<${tag} ${written}>${fallback}</${tag}>`;
}
