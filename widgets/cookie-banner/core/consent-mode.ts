import { CATEGORIES, OPTIONAL_CATEGORIES, type ConsentRecord } from '../../../api/contract/consent';

declare global {
  interface Window {
    dataLayer?: ArrayLike<unknown>[];
  }
}

const gtag: (...command: unknown[]) => void = function () {
  window.dataLayer ??= [];
  // eslint-disable-next-line prefer-rest-params -- Google's tag ignores commands sent as arrays.
  window.dataLayer.push(arguments);
};

function signals(record?: ConsentRecord) {
  const state = (granted?: boolean) => (granted ? 'granted' : 'denied');
  const entries = OPTIONAL_CATEGORIES.flatMap((name) =>
    CATEGORIES[name].signals.map((signal) => [signal, state(record?.[name])] as const),
  );
  return { ...Object.fromEntries(entries), security_storage: state(true) };
}

/** Google Consent Mode v2: a denied default, unless the page has set one, and then any choice. */
export function signalConsentMode(record?: ConsentRecord): void {
  if (!window.dataLayer?.some((entry) => entry?.[0] === 'consent' && entry[1] === 'default')) {
    gtag('consent', 'default', { ...signals(), wait_for_update: 500 });
  }
  if (record) gtag('consent', 'update', signals(record));
}
