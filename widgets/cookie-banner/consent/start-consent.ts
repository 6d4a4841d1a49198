// Keeps the store in line with the stored choice, and tells the page of each change.
import type { RedutaApi } from '#contract/browser-api';
import { categoriesWhere } from '#contract/consent';
import { emit } from '../../runtime/events';
import { whenParsed } from '../../runtime/when-parsed';
import { startGates } from '../gates/apply-gates';
import { guardRestoredPages, isPrerendering } from '../gates/restored-pages';
import { noteRunningScript } from '../gates/withdrawal';
import { clearRefusedCookies } from './clear-cookies';
import { signalChoice, signalDefault } from './consent-mode';
import {
  consentStore,
  currentSettings,
  grantedIn,
  isGranted,
  openSettings,
  type BannerSettings,
  type CurrentChoice,
} from './consent-store';
import { correctRecord, msUntilExpiry, readChoice } from './read-choice';
import { sendReceipts } from './receipts';
import { readSharedChoice } from './shared-choice';
import { readRecord, recordKey } from './storage';

/** From the moment that the page began to load. */
const BANNER_DELAY_MS = 1000;
/** No event tells of a cookie on every browser, or of one set by another subdomain. */
const SHARED_CHECK_MS = 1000;
/** A longer delay overflows setTimeout, which then fires at once. */
const MAX_TIMER_MS = 2e9;

const { getState, setState } = consentStore;

export const consentApi: RedutaApi['consent'] = {
  get: () => structuredClone(getState().record),
  has: (category) => isGranted(category),
  allows: (serviceId) => getState().services.includes(serviceId),
  open: openSettings,
};

/** Follows another tab. That one may be halfway through a write, so nothing is corrected here. */
const rereadChoice = () => setState(readChoice(currentSettings()));

function loadChoice(settings = currentSettings()): void {
  // The visitor may still withdraw on the page that they are looking at.
  if (isPrerendering()) return setState({ settings });
  const hadChoice = getState().record;
  const choice = readChoice(settings);
  correctRecord(settings, choice.record);
  setState({ settings, ...choice });
  if (settings.preview) return;
  // A choice that lapsed between visits is a withdrawal too.
  if (!choice.record && !hadChoice && readRecord(settings).timestamp) announce();
  // Those that earlier pages left unsent.
  sendReceipts(settings);
}

let expiryTimer: ReturnType<typeof setTimeout>;

function watchExpiry(): void {
  const { record, since } = getState();
  clearTimeout(expiryTimer);
  if (!record) return;
  const remaining = msUntilExpiry(since ?? record.timestamp);
  if (remaining > 0) expiryTimer = setTimeout(watchExpiry, Math.min(remaining, MAX_TIMER_MS));
  else loadChoice();
}

function watchOtherSubdomains(): void {
  let seen: string | undefined;
  setInterval(() => {
    const { published, preview } = currentSettings();
    if (!published?.shareDomain || preview) return;
    const { record, receiptId } = getState();
    const id = readSharedChoice(published)?.id;
    const isInForce = record && id === receiptId;
    if (id !== seen && !isInForce) rereadChoice();
    seen = id;
  }, SHARED_CHECK_MS);
}

/** Tells the page of the choice. One that has expired or was erased reads as a refusal. */
function announce(): void {
  const settings = currentSettings();
  const record = getState().record ?? {
    ...categoriesWhere(() => false),
    timestamp: new Date().toISOString(),
  };
  if (settings.consentMode) signalChoice(record);
  whenParsed(() => {
    const { length } = document.scripts;
    emit('consent', { ...record });
    // The page has started a script of its own on hearing this.
    if (document.scripts.length > length) noteRunningScript(grantedIn(getState()));
    // After the event, on which the page's own scripts should stop writing them.
    if (!settings.preview) clearRefusedCookies();
  });
}

/** As text: the storage event and a changed attribute both bring the same choice as a new object. */
const choiceText = ({ record, services }: CurrentChoice) =>
  JSON.stringify(record && [record, services]);

function start(): void {
  const delay = BANNER_DELAY_MS - performance.now();
  if (delay > 0) setTimeout(() => setState({ due: true }), delay);
  else setState({ due: true });
  consentStore.subscribe((state, previous) => {
    if (choiceText(state) !== choiceText(previous)) {
      // Tag Manager starts other vendors' tags on our event, and cannot stop them.
      if (previous.settings?.consentMode && 'google_tag_manager' in window) {
        noteRunningScript(grantedIn(previous));
      }
      announce();
      watchExpiry();
    }
  });
  // Second, so that the page hears of a choice before any script is released.
  startGates();
  guardRestoredPages(rereadChoice);
  watchOtherSubdomains();
  document.addEventListener('prerenderingchange', () => loadChoice());
  addEventListener('storage', ({ key }) => {
    const ownKey = recordKey(currentSettings());
    if (!currentSettings().preview && (key ?? ownKey).startsWith(ownKey)) rereadChoice();
  });
}

/** Applies a banner's settings. The first call starts enforcing consent on the page, for good. */
export function configureConsent(settings: BannerSettings): void {
  const { settings: previous, record } = getState();
  const source = ({ storageKey, revision, preview }: BannerSettings) =>
    [storageKey, revision, !preview].join();
  if (!previous) start();
  if (settings.consentMode && !previous?.consentMode) {
    signalDefault();
    if (record && !settings.published) signalChoice(record);
  }
  const isSameSource =
    previous && previous.published === settings.published && source(previous) === source(settings);
  // Reading storage again for a mere change of looks would forget a choice held only in memory.
  if (isSameSource) setState({ settings });
  else loadChoice(settings);
}
