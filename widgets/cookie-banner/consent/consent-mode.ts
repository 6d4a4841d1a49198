import {
  CATEGORIES,
  OPTIONAL_CATEGORIES,
  type ConsentRecord,
  type OptionalCategory,
} from '#contract/consent';
import { consentStore, declaredServices, isGranted } from './consent-store';

declare global {
  interface Window {
    dataLayer?: Partial<Record<number | string, unknown> | IArguments>[];
  }
}

const gtag: (...command: unknown[]) => void = function () {
  window.dataLayer ??= [];
  // eslint-disable-next-line prefer-rest-params -- Google's tag ignores commands sent as arrays.
  window.dataLayer.push(arguments);
};

/** A signal follows the declared services that read it, or else its whole category. */
function isSignalled(signal: string, category: OptionalCategory, record: ConsentRecord): boolean {
  const readers = declaredServices().filter(({ signals }) => signals?.includes(signal));
  return readers.length ? readers.every(({ id }) => isGranted(id)) : record[category];
}

function signals(record?: ConsentRecord): Record<string, string> {
  const entries = OPTIONAL_CATEGORIES.flatMap((name) =>
    CATEGORIES[name].signals.map(
      (signal) =>
        [signal, record && isSignalled(signal, name, record) ? 'granted' : 'denied'] as const,
    ),
  );
  return { ...Object.fromEntries(entries), security_storage: 'granted' };
}

/** Google Consent Mode v2: a denied default, unless the page has set one. */
export function signalDefault(): void {
  if (!window.dataLayer?.some((entry) => entry?.[0] === 'consent' && entry[1] === 'default')) {
    gtag('consent', 'default', { ...signals(), wait_for_update: 500 });
  }
}

/** An update, and then an event: Tag Manager fires other vendors' tags only on one. */
export function signalChoice(record: ConsentRecord): void {
  const { necessary, timestamp, ...categories } = record;
  const { services } = consentStore.getState();
  gtag('consent', 'update', signals(record));
  const event = { event: 'reduta_consent', ...categories, services: [...services] };
  // Without `_clear`, Tag Manager merges the list into the last one, and keeps what was withdrawn.
  window.dataLayer?.push(Object.defineProperty(event, '_clear', { value: true }));
}
