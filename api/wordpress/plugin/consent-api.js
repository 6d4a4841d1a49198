// Passes the banner's choice to the WP Consent API. It is printed first in the head, and embed.js
// and the API's own script may arrive in either order.
(() => {
  const settings = JSON.parse(document.currentScript?.dataset.settings ?? '');

  // Theirs, then ours. What they call functional is what we call necessary.
  const CATEGORIES = /** @type {const} */ ([
    ['preferences', 'functional'],
    ['statistics', 'analytics'],
    ['statistics-anonymous', 'analytics'],
    ['marketing', 'marketing'],
  ]);

  /** @param {string} category */
  function isStoredAsGranted(category) {
    try {
      const record = JSON.parse(localStorage.getItem(settings.recordKey) ?? '');
      const meta = JSON.parse(localStorage.getItem(settings.metaKey) ?? '{}');
      const expiry = new Date(record.timestamp);
      expiry.setUTCMonth(expiry.getUTCMonth() + settings.validMonths);
      const gpcSince = Reflect.get(navigator, 'globalPrivacyControl') && !meta.gpc;
      return (
        record[category] === true &&
        expiry.getTime() > Date.now() &&
        (meta.revision ?? 1) >= settings.revision &&
        !(gpcSince && settings.refusedByGpc.includes(category))
      );
    } catch {
      return false;
    }
  }

  // The API's cookies can outlive the choice, and other plugins read them before embed.js arrives.
  for (const [theirs, ours] of CATEGORIES) {
    const cookie = `${settings.cookiePrefix}_${theirs}=`;
    if (document.cookie.includes(`${cookie}allow`) && !isStoredAsGranted(ours)) {
      document.cookie = `${cookie};max-age=0;path=/`;
    }
  }
  window.wp_consent_type = 'optin';

  let connected = false;

  function passChoice() {
    const consent = window.Reduta?.consent;
    // While the page is parsed, the banner may not have read the choice yet.
    if (!consent || !window.wp_set_consent || document.readyState === 'loading') return;
    window.wp_set_consent('functional', 'allow');
    for (const [theirs, ours] of CATEGORIES) {
      // A visitor who has not chosen has not refused either, so gets no cookie that says so.
      if (consent.get() || window.wp_has_consent?.(theirs)) {
        window.wp_set_consent(theirs, consent.has(ours) ? 'allow' : 'deny');
      }
    }
    if (connected) return;
    connected = true;
    document.dispatchEvent(new CustomEvent('wp_consent_type_defined'));
  }

  function connect() {
    if (!connected) passChoice();
  }

  addEventListener('reduta:consent', passChoice);
  addEventListener('reduta:ready', connect);
  document.addEventListener('DOMContentLoaded', connect);
  // An optimiser may load the API's script long after the page.
  document.addEventListener('load', connect, true);
  connect();
})();
