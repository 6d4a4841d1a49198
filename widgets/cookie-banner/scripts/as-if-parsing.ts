// A gated script runs after the page has been parsed, but was written to run during it. While one
// is under way, the few things that would betray the difference are patched, for it alone.
import { addressOf, isAllowed } from '../gates/markup';
import { collectLateListeners, lateListeners, type LateListener } from './late-listeners';
import { patch, patchMethod, removePatches, unpatched } from './patch';
import { calling, probablyRunningTag, runningTag, tagsByScript } from './running-tag';
import { finishWriting, writeAt } from './written-markup';

let lastStartedTag: HTMLScriptElement;

function patchDocument(): void {
  patch(document, 'currentScript', {
    get() {
      const script = unpatched('currentScript');
      const tag = tagsByScript.get(script);
      return tag && !document.head.contains(tag) ? tag : script;
    },
  });
  patch(document, 'readyState', {
    get() {
      const tag = runningTag();
      if (calling.readyState) return calling.readyState;
      if (!tag || tag.hasAttribute('async')) return unpatched('readyState');
      return tag.defer && (addressOf(tag) || tag.src) ? 'interactive' : 'loading';
    },
  });
  // Whoever calls these now, the real ones would erase the page.
  for (const name of ['write', 'writeln'] as const) {
    patchMethod(document, name, (...markup: string[]) =>
      writeAt(probablyRunningTag() ?? lastStartedTag, name, markup),
    );
  }
  for (const name of ['open', 'close']) patchMethod(document, name, () => document);
}

/** Keeps the patches on for a script, until the returned function is called. */
export function holdPatches(script: object, tag: HTMLScriptElement): () => void {
  if (!tagsByScript.size) {
    collectLateListeners();
    patchDocument();
  }
  tagsByScript.set(script, tag);
  lastStartedTag = tag;
  return () => {
    tagsByScript.delete(script);
    finishWriting(tag);
    if (!tagsByScript.size) removePatches();
  };
}

/** Calls code that belongs to a gated tag. */
export function callAs(
  tag: HTMLScriptElement,
  task: () => void,
  readyState?: DocumentReadyState,
): void {
  Object.assign(calling, { tag, readyState });
  try {
    task();
  } catch (error) {
    reportError(error);
  }
  Object.assign(calling, { tag: undefined, readyState: undefined });
}

function call(late: LateListener, readyState: DocumentReadyState): void {
  const { tag, target, type, listener } = late;
  const event = Object.defineProperties(new Event(type), {
    target: { value: document },
    currentTarget: { value: target },
  });
  const releasePatches = holdPatches(event, tag);
  callAs(
    tag,
    () => ('handleEvent' in listener ? listener.handleEvent(event) : listener.call(target, event)),
    readyState,
  );
  releasePatches();
}

/** Gives the allowed scripts' listeners the events of a loading page, once the page has had them. */
export function firePageEvents(): void {
  if (!lateListeners.size) return;
  const isLoaded = unpatched('readyState') === 'complete';
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!isLoaded && !timing?.domContentLoadedEventStart) return;

  const waitingFor = (type: string) =>
    [...lateListeners].filter((late) => late.type === type && isAllowed(late.tag));
  function fireLast(type: string, readyState: DocumentReadyState): void {
    // An earlier listener may have removed a later one.
    for (const late of waitingFor(type)) if (lateListeners.delete(late)) call(late, readyState);
  }

  for (const late of waitingFor('readystatechange')) {
    if (late.sawInteractive || !lateListeners.has(late)) continue;
    late.sawInteractive = true;
    if (late.once) lateListeners.delete(late);
    call(late, 'interactive');
  }
  fireLast('DOMContentLoaded', 'interactive');
  if (isLoaded) {
    fireLast('readystatechange', 'complete');
    fireLast('load', 'complete');
  }
  // Those that were added meanwhile, for an event that is over.
  for (const late of lateListeners) {
    if (isAllowed(late.tag) && (isLoaded || late.type === 'DOMContentLoaded'))
      lateListeners.delete(late);
  }
}
