// Nothing can stop a script that has run, except a new page. So a withdrawal reloads the page, or
// offers to where that would cost the visitor something.
import { areGranted, consentStore, currentSettings } from '../consent/consent-store';
import { hasUnstoredReceipt } from '../consent/receipts';
import { readRecord } from '../consent/storage';
import { gatedSelector, needsOf, serviceOf, urlParts } from './markup';
import { hasUnsavedWork } from './unsaved-work';

interface RunningScript {
  needs: string[];
  /** Its address, or its text. */
  source: string;
  /** The choice under which it started. */
  choice: string;
}

/** A page that is still here after this long has asked the visitor to stay. */
const RELOAD_TIMEOUT_MS = 3000;

const running = new Set<RunningScript>();
let reload: 'none' | 'started' | 'left to the visitor' = 'none';
/** The choice after which the reload was offered. The visitor may put it off until their next one. */
let offeredAt: string | undefined;

/** From another tab the stored record arrives before the receipt's id. Blocked storage has only the id. */
const choiceName = (): string =>
  [consentStore.getState().receiptId, readRecord(currentSettings()).timestamp].join();

const withdrawnScripts = () => [...running].filter(({ needs }) => !areGranted(needs));

export const hasWithdrawnScript = (): boolean => withdrawnScripts().length > 0;

/** Trackers send a last report as a page closes. The page's own earlier `pagehide` listeners still run. */
function muteFarewell(event: Event): void {
  if (reload === 'started') event.stopImmediatePropagation();
}

/** Gives the function that forgets it, for a script that is cancelled before it runs. */
export function noteRunningScript(needs: string[], source = ''): () => void {
  const script = { needs, source, choice: choiceName() };
  running.add(script);
  addEventListener('pagehide', muteFarewell);
  addEventListener('visibilitychange', muteFarewell, true);
  return () => running.delete(script);
}

/** What a frame of another site needs, as far as its address tells whose it is. */
function ownerNeeds(frame: HTMLIFrameElement): string[] | undefined {
  if (frame.matches(gatedSelector('iframe'))) return needsOf(frame);
  const { host } = urlParts(frame.src);
  if (!host || host === location.host) return undefined;
  const service = serviceOf(frame.src);
  // Without its first label, unless the rest is as short as com.pl.
  const site = host.replace(/^[^.]+\.(?=[^.]{4,}\.)/, '');
  return service ? [service] : [...running].find(({ source }) => source.includes(site))?.needs;
}

/** The frames that lose their consent together with the withdrawn scripts. */
function withdrawnFrames(): HTMLIFrameElement[] {
  return [...document.querySelectorAll('iframe')].filter(
    (frame) => !areGranted(ownerNeeds(frame) ?? []),
  );
}

/** Once gated, a frame is unloaded like any other. */
function gateAddedFrame(frame: HTMLIFrameElement): void {
  if (frame.matches(gatedSelector('iframe'))) return;
  Object.assign(frame.dataset, { consent: ownerNeeds(frame)?.join(' '), consentSrc: frame.src });
}

/** If a script lost its consent with no new choice, it may well do so after every reload. */
function mayLoop(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isSameChoice = withdrawnScripts().some(({ choice }) => choice === choiceName());
  return navigation?.type === 'reload' && (isSameChoice || !consentStore.getState().record);
}

export function reloadPage(): void {
  reload = 'started';
  // This turns the answer to a POST into an ordinary page, so that the POST is not sent again.
  history.replaceState(history.state, '', location.href);
  location.reload();
}

function offerReload(isOffered: boolean): void {
  const choice = isOffered ? choiceName() : undefined;
  if (choice === offeredAt) return;
  offeredAt = choice;
  consentStore.setState({ reloadOffered: isOffered });
}

export function stopWithdrawnScripts(): void {
  if (!hasWithdrawnScript()) {
    reload = 'none';
    return offerReload(false);
  }
  const frames = withdrawnFrames();
  frames.forEach(gateAddedFrame);
  if (reload === 'started') return;

  // Once it is left to the visitor it stays so, or the page would reload as they clear a field.
  if (hasUnsavedWork(frames) || mayLoop()) reload = 'left to the visitor';
  // The other two pass by themselves, and the gates are then applied again.
  if (reload !== 'none' || hasUnstoredReceipt() || !navigator.onLine) return offerReload(true);
  reloadPage();
  setTimeout(() => offerReload(hasWithdrawnScript()), RELOAD_TIMEOUT_MS);
}
