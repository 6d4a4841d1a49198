/** What `plugin/consent-api.js` uses of the WP Consent API. */
interface Window {
  wp_consent_type?: string;
  wp_has_consent?(category: string): boolean;
  wp_set_consent?(category: string, value: 'allow' | 'deny'): void;
}
