import { createStore } from 'zustand/vanilla';
import type { RedutaApi } from '../../../api/contract/browser-api';
import type { ConsentRecord } from '../../../api/contract/consent';
import { emit } from '../../runtime/events';
import { whenParsed } from '../../runtime/when-parsed';
import type * as Chores from '../chores';
import { clearCookies } from './clear-cookies';
import { signalConsentMode } from './consent-mode';
import { isGranted, type BannerSettings, type ConsentState } from './consent-store';
import { applyGates } from './gates';
import {
  metaKey,
  msUntilExpiry,
  readConsent,
  readStored,
  recordKey,
  type ConsentMeta,
} from './stored-consent';

const BANNER_DELAY_MS = 1000;
/** A longer delay overflows setTimeout, which then fires at once. */
const MAX_TIMER_MS = 2e9;

/** Loads the rarely needed part of the banner's work, and runs one piece of it on the store. */
export type RunChore = (name: keyof typeof Chores) => void;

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
    necessary: true,
    functional: false,
    analytics: false,
    marketing: false,
    timestamp: new Date().toISOString(),
  };
  if (settings.consentMode) signalConsentMode(detail);
  whenParsed(() => {
    emit('consent', { ...detail });
    // After the event, on which the page's own scripts should stop writing them.
    if (settings.preview) return;
    if (!detail.functional) clearCookies(settings.clearFunctional);
    if (!detail.analytics) clearCookies(settings.clearAnalytics);
    if (!detail.marketing) clearCookies(settings.clearMarketing);
  });
}

function start(runChore: RunChore): void {
  let hadWaitingFrame: boolean;
  const enforce = () => {
    if ((hadWaitingFrame = applyGates(consentStore) || hadWaitingFrame))
      runChore('syncPlaceholders');
  };
  const reread = () => setState(readConsent(getState().settings as BannerSettings));

  consentStore.subscribe(({ settings, record }, previous) => {
    // The storage event and a changed attribute both bring the same choice as a new object.
    if (JSON.stringify(record) !== JSON.stringify(previous.record)) {
      announce(settings as BannerSettings, record);
      watchExpiry();
    }
    whenParsed(enforce);
  });
  // Not while parsing: an inline script may still lack its second half.
  new MutationObserver(() => whenParsed(enforce)).observe(document, {
    childList: true,
    subtree: true,
  });
  addEventListener('storage', ({ key }) => {
    const settings = getState().settings as BannerSettings;
    if (!settings.preview && (key ?? recordKey(settings)).startsWith(recordKey(settings))) reread();
  });
  // A page restored from the back-forward cache has missed its storage events.
  addEventListener('pageshow', (event) => event.persisted && reread());
  setTimeout(() => setState({ due: true }), BANNER_DELAY_MS);
}

/** Applies a banner's settings. The first call starts enforcing consent on the page, for good. */
export function configureConsent(settings: BannerSettings, runChore: RunChore): void {
  const previous = getState().settings;
  const source = ({ storageKey, revision, preview }: BannerSettings) =>
    [storageKey, revision, !preview].join();
  if (!previous) start(runChore);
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
  if (readStored<ConsentMeta>(metaKey(settings)).unsent?.length) runChore('retryReceipts');
}
