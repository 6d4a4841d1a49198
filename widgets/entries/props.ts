// The public props of the three remotes: the element attributes in camelCase.
// This file imports nothing, because it is also published as the remotes' type declarations.

export interface WidgetProps {
  /** Base address of the API. Defaults to the origin that served the widget. */
  api?: string;
  lang?: 'pl' | 'en';
  theme?: 'auto' | 'light' | 'dark';
  /** Behaves as usual, but sends and stores nothing. */
  preview?: boolean;
}

export interface ContactFormProps extends WidgetProps {
  /** The preselected service. */
  service?: string;
  campaign?: string;
}

export interface CookieBannerProps extends WidgetProps {
  policyUrl?: string;
  /** A stored choice of an older revision counts as absent. */
  revision?: number | string;
  consentMode?: boolean;
  reopenButton?: boolean;
  storageKey?: string;
  /** Cookie names removed when the category is withdrawn, separated by spaces; `*` is a wildcard. */
  clearFunctional?: string;
  clearAnalytics?: string;
  clearMarketing?: string;
  /** Replacements for the built-in texts, by name: an object, or its JSON. */
  texts?: Record<string, string | undefined> | string;
}

export type ToastsProps = WidgetProps;
