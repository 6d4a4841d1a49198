// Every browser storage key that the product writes. The cookie notice lists them from here.

export const CONSENT_KEY = 'cookieConsent';
/** Appended to the consent key: holds the receipt id, the revision and receipts not yet sent. */
export const CONSENT_META_SUFFIX = ':meta';
/** A cookie, followed by the banner's key: the choice, for a site that shares it with subdomains. */
export const SHARED_CONSENT_COOKIE = 'redutaConsent_';
/** Written only with functional consent. Without it, the window's name holds it for the visit. */
export const THEME_KEY = 'redutaTheme';

/** In sessionStorage, followed by a colon and the form's place: its text, until it is sent. */
export const DRAFT_KEY = 'redutaDraft';
/** In a partner's sessionStorage, until the next page has loaded: the address that their form was posted to. */
export const FORM_POST_KEY = 'redutaFormPost';
/** In sessionStorage: the answers given in the NIS2 self-check. */
export const SELF_CHECK_KEY = 'redutaSelfCheck';
/** In sessionStorage, for staff alone: replies and notes that are not yet sent. */
export const PANEL_DRAFTS_KEY = 'redutaPanelDrafts';
