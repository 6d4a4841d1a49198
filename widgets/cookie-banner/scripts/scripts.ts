// A gated tag never runs itself. Once it is allowed, a runnable copy of it is put into the page.
import { addressOf, gatedTags, isAllowed, needsOf } from '../gates/markup';
import { noteRunningScript } from '../gates/withdrawal';
import { callAs, firePageEvents, holdPatches } from './as-if-parsing';
import { isModule } from './running-tag';
import { scriptPolicy } from './script-policy';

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

const MODULE_RAN = 'reduta:module-ran';
/** For each inline module under way, oldest first, what to do at its end. */
const moduleEnds: (() => unknown)[] = [];
const endOldestModule = () => moduleEnds.shift()?.();

const sourceOf = (tag: HTMLScriptElement): string => addressOf(tag) || tag.src;

function runnableCopy(tag: HTMLScriptElement, src: string, text: string): HTMLScriptElement {
  const script = document.createElement('script');
  for (const attribute of tag.attributes) {
    if (!/^(type|src|on.*|data-consent)$/.test(attribute.name)) {
      script.setAttributeNode(attribute.cloneNode() as Attr);
    }
  }
  // It keeps attributes such as `data-service`, and must not be taken for a gated tag.
  script.dataset.redutaCopy = '';
  // Browsers blank the nonce attribute; only the property still has it.
  script.nonce = tag.nonce;
  if (isModule(tag)) script.type = 'module';
  if (src) {
    script.src = scriptPolicy().createScriptURL(src);
  } else {
    script.async = false;
    script.text = scriptPolicy().createScript(text);
  }
  return script;
}

/** A script that has been started runs whatever then happens to its element. */
function start(script: HTMLScriptElement, tag: HTMLScriptElement): void {
  if (document.head.contains(tag)) {
    // Routers tell the head's tags apart by their markup, so the tag stays as it is.
    tag.before(script);
    // For those that look for it by its `src`. A router's copy of it must not run.
    script.type = 'text/plain';
  } else {
    // A framework may own the body, so the copy does not stay: the tag takes its part.
    if (script.src) tag.src = scriptPolicy().createScriptURL(script.src);
    // Without this, React 19 takes an async script with `src` for one of its own, and skips it.
    if (tag.matches('[async]:not([itemprop])')) tag.setAttribute('itemprop', '');
    script.removeAttribute('id');
    document.head.append(script);
    script.remove();
  }
}

/**
 * Runs a gated tag through a copy, and calls `onEnd` when that has run, failed or been cancelled.
 * For a script that is still on its way, it returns the function that cancels it.
 */
function runScript(tag: HTMLScriptElement, onEnd: () => void): (() => void) | undefined {
  const src = sourceOf(tag);
  const script = runnableCopy(tag, src, tag.text);
  const releasePatches = holdPatches(script, tag);
  const listening = new AbortController();
  const end = () => {
    listening.abort();
    releasePatches();
    onEnd();
  };

  if (src) {
    for (const type of ['load', 'error']) {
      const passOn = () => {
        callAs(tag, () => tag.dispatchEvent(new Event(type)));
        end();
      };
      script.addEventListener(type, passOn, { signal: listening.signal });
    }
    start(script, tag);
  } else if (isModule(tag)) {
    // An inline module fires no event. Modules run in order, so a second one reports its end.
    moduleEnds.push(() => listening.signal.aborted || end());
    addEventListener(MODULE_RAN, endOldestModule);
    start(script, tag);
    start(runnableCopy(tag, '', `dispatchEvent(new Event('${MODULE_RAN}'))`), tag);
  } else {
    callAs(tag, () => start(script, tag));
    end();
    return undefined;
  }

  return () => {
    // A script that has been moved to another document does not run.
    new Document().adoptNode(script);
    end();
  };
}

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
