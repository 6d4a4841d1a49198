import { gatedTags, isAllowed, needsOf } from '../gates/markup';
import { noteRunningScript } from '../gates/withdrawal';
import { firePageEvents } from './as-if-parsing';
import { isModule } from './running-tag';
import { runScript, sourceOf } from './run-script';

/** How long a script that does not answer may hold up those after it. */
const TIMEOUT_MS = 8000;

const started = new WeakSet<HTMLScriptElement>();
/** The scripts on their way, each with the function that stops it from running. */
const loading = new Map<HTMLScriptElement, () => void>();
/** The script that the others wait for. */
let blocker: HTMLScriptElement | undefined;

const isAsync = (tag: HTMLScriptElement): boolean => tag.hasAttribute('async');

const isDeferred = (tag: HTMLScriptElement): boolean =>
  !isAsync(tag) && (isModule(tag) || (tag.defer && !!sourceOf(tag)));

/** Runs the allowed scripts once each, in the parser's order. */
export function gateScripts(): void {
  for (const [tag, cancel] of loading) {
    if (isAllowed(tag)) continue;
    started.delete(tag);
    cancel();
  }
  if (blocker) return;

  const ready = gatedTags('script').filter(
    (tag) => !started.has(tag) && !tag.noModule && isAllowed(tag),
  );
  const tag = ready.find((candidate) => !isDeferred(candidate)) ?? ready[0];
  if (!tag) return firePageEvents();

  const goOn = () => {
    clearTimeout(deadline);
    if (blocker === tag) blocker = undefined;
    gateScripts();
  };
  const deadline = setTimeout(() => {
    console.warn('Reduta: no longer waiting for', tag);
    goOn();
  }, TIMEOUT_MS);

  blocker = tag;
  started.add(tag);
  const forget = noteRunningScript(needsOf(tag), sourceOf(tag) || tag.text);

  const cancel = runScript(tag, () => {
    loading.delete(tag);
    goOn();
  });
  if (!cancel) return;
  loading.set(tag, () => {
    forget();
    cancel();
  });
  if (isAsync(tag)) goOn();
}
