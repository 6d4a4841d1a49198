// What partners get as types. The build reads this file with the compiler and never runs it.
import type { ConsentRecord } from '#contract/consent';
import type { ContactFormProps, CookieBannerProps, ToastsProps } from '#widgets/entries/props';
import type { ContactEventDetail } from '#widgets/runtime/events';

export type { RedutaApi, ToastInput } from '#contract/browser-api';
export type { ConsentCategory } from '#contract/consent';
export type { ConsentRecord, ContactEventDetail };

/** The props of each element, by its tag. */
export interface Elements {
  /** The contact form. Its children show until, or unless, it loads. */
  'reduta-contact-form': ContactFormProps;
  /** The cookie banner and its settings. It releases what the page has gated. */
  'reduta-cookie-banner': CookieBannerProps;
  /** Lists the services of a published banner, and the visitor's choice. It needs a partner's script. */
  'reduta-cookie-declaration': {
    /** Defaults to the banner's language. */
    lang?: 'pl' | 'en';
  };
  /** The place for toasts, such as a form's result. */
  'reduta-toasts': ToastsProps;
}

/** The `detail` of each event that is fired at `window` itself. */
export interface WindowEvents {
  /** Fired once, when `window.Reduta` can be used. */
  'reduta:ready': null;
  /** A stored choice at load, a new one in any tab, or its expiry, which refuses everything. */
  'reduta:consent': ConsentRecord;
}

/** The `detail` of each event that bubbles from an element to `window`, by the element's tag. */
export interface ElementEvents {
  'reduta-contact-form': {
    /** The server has stored the message. Cancel it on the element to show no toast. */
    'reduta:contact-sent': ContactEventDetail;
    /** Sending failed. Cancel it on the element to show no toast. */
    'reduta:contact-failed': ContactEventDetail;
  };
}
