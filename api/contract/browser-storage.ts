// Every localStorage key that the product writes. The cookie notice lists them from here.

export const CONSENT_KEY = 'cookieConsent';
/** Appended to the consent key: holds the receipt id, the revision and receipts not yet sent. */
export const CONSENT_META_SUFFIX = ':meta';
/** Written only with functional consent. */
export const THEME_KEY = 'redutaTheme';
