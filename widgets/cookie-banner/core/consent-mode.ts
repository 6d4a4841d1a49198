import type { ConsentRecord } from '../../../api/contract/consent';

declare global {
  interface Window {
    dataLayer?: ArrayLike<unknown>[];
  }
}

const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params -- Google's tag ignores commands sent as arrays.
  (window.dataLayer ??= []).push(arguments);
};

function signals(record?: ConsentRecord) {
  const state = (granted?: boolean) => (granted ? 'granted' : 'denied');
  return {
    ad_storage: state(record?.marketing),
    ad_user_data: state(record?.marketing),
    ad_personalization: state(record?.marketing),
    analytics_storage: state(record?.analytics),
    functionality_storage: state(record?.functional),
    personalization_storage: state(record?.functional),
    security_storage: state(true),
  };
}

/** Google Consent Mode v2: a denied default, unless the page has set one, and then any choice. */
export function signalConsentMode(record?: ConsentRecord): void {
  if (!window.dataLayer?.some((entry) => entry?.[0] === 'consent' && entry[1] === 'default')) {
    gtag('consent', 'default', { ...signals(), wait_for_update: 500 });
  }
  if (record) gtag('consent', 'update', signals(record));
}
