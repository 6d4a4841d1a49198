// The public props of the three remotes: the element attributes in camelCase.
// This file imports nothing, because it is also published as type declarations.

export interface WidgetProps {
  /** Base address of the API. Defaults to the server that the widget came from. */
  api?: string;
  /** The widget's language. Defaults to Polish. */
  lang?: 'pl' | 'en';
  /** Follows the page's `lang`. Any language but Polish gives English. */
  pageLang?: boolean;
  /** `auto`, the default, follows the visitor's system. */
  theme?: 'auto' | 'light' | 'dark';
  /** Behaves as usual, but sends and stores nothing. */
  preview?: boolean;
}

export interface ContactFormProps extends WidgetProps {
  /** The preselected service. */
  service?: string;
  /** The services to offer: a list, or their names separated by spaces. */
  services?: string | string[];
  /** Stored with the message. */
  campaign?: string;
  /** Your own id for the lead, stored with the message. */
  reference?: string;
  /** Prefills the first name. */
  firstName?: string;
  /** Prefills the last name. */
  lastName?: string;
  /** Prefills the e-mail address. */
  email?: string;
  /** Prefills the company. */
  company?: string;
  /** Prefills the message. */
  message?: string;
  /** Replacements for the built-in texts, by name: an object, or its JSON. */
  texts?: Record<string, string | undefined> | string;
}

export interface CookieBannerProps extends WidgetProps {
  /** The address of your cookie policy. */
  policyUrl?: string;
  /** A stored choice of an older revision counts as absent. */
  revision?: number | string;
  /** Signals each choice to Google Consent Mode v2. */
  consentMode?: boolean;
  /** Shows a small button that reopens the settings. It is on unless it is set to `false`. */
  reopenButton?: boolean;
  /** The `localStorage` key of the choice. Defaults to `cookieConsent`. */
  storageKey?: string;
  /** Cookies to remove without functional consent, separated by spaces; `*` is a wildcard. */
  clearFunctional?: string;
  /** Cookies to remove without analytics consent, separated by spaces; `*` is a wildcard. */
  clearAnalytics?: string;
  /** Cookies to remove without marketing consent, separated by spaces; `*` is a wildcard. */
  clearMarketing?: string;
  /** Replacements for the built-in texts, by name: an object, or its JSON. */
  texts?: Record<string, string | undefined> | string;
}

export type ToastsProps = WidgetProps;
