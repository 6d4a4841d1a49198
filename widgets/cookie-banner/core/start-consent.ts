import { createStore } from 'zustand/vanilla';
import type { RedutaApi } from '../../../api/contract/browser-api';
import {
  categoriesWhere,
  OPTIONAL_CATEGORIES,
  type ConsentRecord,
} from '../../../api/contract/consent';
import { capitalize } from '../../../api/contract/language';
import { emit } from '../../runtime/events';
import { whenParsed } from '../../runtime/when-parsed';
import { clearCookies } from './clear-cookies';
import { signalConsentMode } from './consent-mode';
import { isGranted, type BannerSettings, type ConsentState } from './consent-store';
import { applyGates, type LazyGates } from './gates/apply-gates';
import { guardRestoredPages } from './gates/restored-pages';
import { offerWithdrawal } from './offer-withdrawal';
import { retryReceipts } from './receipts';
import { msUntilExpiry, readConsent, readStored, recordKey } from './stored-consent';

const BANNER_DELAY_MS = 1000;
/** How long the settings may take to load before a plain way to withdraw is offered instead. */
const SETTINGS_PATIENCE_MS = 5000;
/** A longer delay overflows setTimeout, which then fires at once. */
const MAX_TIMER_MS = 2e9;

export const consentStore = createStore<ConsentState>(() => ({ record: null }));
const { getState, setState } = consentStore;

export const consentApi: RedutaApi['consent'] = {
  get: () => structuredClone(getState().record),
  has: (category) => isGranted(getState().record, category),
  open: () => setState({ settingsOpen: true }),
};

let expiryTimer: ReturnType<typeof setTimeout>;

function watchExpiry(): void {
  const { record } = getState();
  clearTimeout(expiryTimer);
  if (!record) return;
  const remaining = msUntilExpiry(record);
  if (remaining > 0) expiryTimer = setTimeout(watchExpiry, Math.min(remaining, MAX_TIMER_MS));
  else setState({ record: null });
}

/** Tells the page of a choice. One that has expired or was erased reads as a refusal. */
function announce(settings: BannerSettings, record: ConsentRecord | null): void {
  const detail: ConsentRecord = record ?? {
    ...categoriesWhere(() => false),
    timestamp: new Date().toISOString(),
  };
  if (settings.consentMode) signalConsentMode(detail);
  whenParsed(() => {
    emit('consent', { ...detail });
    // After the event, on which the page's own scripts should stop writing them.
    if (settings.preview) return;
    for (const name of OPTIONAL_CATEGORIES) {
      if (!detail[name]) clearCookies(settings[`clear${capitalize(name)}`]);
    }
  });
}

/** A clock or a ticker changes only text, many times a second. */
const concernsElements = ({ attributeName, addedNodes, removedNodes }: MutationRecord): boolean =>
  !!attributeName || [...addedNodes, ...removedNodes].some((node) => node instanceof Element);

function start(lazy: LazyGates): void {
  const enforce = () => applyGates(consentStore, lazy);
  const reread = () => setState(readConsent(getState().settings as BannerSettings));

  consentStore.subscribe(({ settings, record, settingsOpen }, previous) => {
    if (settingsOpen && !previous.settingsOpen)
      setTimeout(offerWithdrawal, SETTINGS_PATIENCE_MS, consentStore);
    // The storage event and a changed attribute both bring the same choice as a new object.
    if (JSON.stringify(record) !== JSON.stringify(previous.record)) {
      announce(settings as BannerSettings, record);
      watchExpiry();
    }
    whenParsed(enforce);
  });
  // Not while parsing: an inline script may still lack its second half.
  new MutationObserver((records) => records.some(concernsElements) && whenParsed(enforce)).observe(
    document,
    {
      childList: true,
      subtree: true,
      attributeFilter: ['src', 'data-src', 'data-href', 'data-consent'],
    },
  );
  for (const name of ['DOMContentLoaded', 'load', 'online']) addEventListener(name, enforce);
  addEventListener('storage', ({ key }) => {
    const settings = getState().settings as BannerSettings;
    if (!settings.preview && (key ?? recordKey(settings)).startsWith(recordKey(settings))) reread();
  });
  guardRestoredPages(consentStore, reread);
  setTimeout(() => setState({ due: true }), BANNER_DELAY_MS);
}

/** Applies a banner's settings. The first call starts enforcing consent on the page, for good. */
export function configureConsent(settings: BannerSettings, lazy: LazyGates): void {
  const previous = getState().settings;
  const source = ({ storageKey, revision, preview }: BannerSettings) =>
    [storageKey, revision, !preview].join();
  if (!previous) start(lazy);
  if (settings.consentMode && !previous?.consentMode) {
    signalConsentMode(getState().record ?? undefined);
  }
  // Reading storage again for a mere change of looks would forget a choice held only in memory.
  const changed = !previous || source(previous) !== source(settings);
  setState({ settings, ...(changed && readConsent(settings)) });
  if (!changed) return;
  // A choice that lapsed between visits is a withdrawal too.
  const lapsed = !getState().record && readStored<ConsentRecord>(recordKey(settings)).timestamp;
  if (lapsed && !settings.preview) announce(settings, null);
  retryReceipts(consentStore);
}
