// A gated script runs after the page has been parsed, but was written to run during it. While one
// is under way, the few things that would betray the difference are patched, for it alone.
import { adoptEmbed } from '../core/gates/embeds';
import { finishWriting, writeAt } from './written-markup';

/** The gated tag of each script that is under way. */
const tags = new Map<unknown, HTMLScriptElement>();
let actingAs: HTMLScriptElement | undefined;
let latest: HTMLScriptElement;
let hasLateListeners = false;

const late = (type: string): string => `reduta:late-${type}`;
const realCurrentScript = () => Reflect.get(Document.prototype, 'currentScript', document);

/** The gated tag whose code is running now, if any. */
function runningTag(): HTMLScriptElement | undefined {
  const script = realCurrentScript();
  // A module is never the current script. Neither is an event handler, but that has its event.
  const mayBeModule = !script && !window.event;
  const module = mayBeModule && [...tags.values()].find((tag) => tag.dataset.type === 'module');
  return actingAs ?? tags.get(script) ?? (module || undefined);
}

/** What a gated script adds to the page must not come back to life in a copy of the page. */
function adoptAdded(records: MutationRecord[]): void {
  const consent = (actingAs ?? tags.get(realCurrentScript()))?.dataset.consent;
  if (!consent) return;
  const added = records.flatMap((record) => [...record.addedNodes]);
  for (const root of added.filter((node) => node instanceof Element)) {
    for (const element of [root, ...root.querySelectorAll('*')]) {
      if (element.matches('[data-consent]')) continue;
      if (element.matches('script[src]')) element.setAttribute('type', 'text/plain');
      if (element.matches(':is(iframe,img)[src]')) adoptEmbed(element as HTMLImageElement, consent);
    }
  }
}

const additions = new MutationObserver(adoptAdded);
const undoPatches: (() => void)[] = [];

function patch(target: object, name: string, replacement: PropertyDescriptor): void {
  const describe = () => Object.getOwnPropertyDescriptor(target, name);
  const original = describe();
  Object.defineProperty(target, name, { configurable: true, ...replacement });
  undoPatches.push(() => {
    // A script that has patched the same thing meanwhile keeps its patch.
    if (describe()?.value !== replacement.value) return;
    if (original) Object.defineProperty(target, name, original);
    else Reflect.deleteProperty(target, name);
  });
}

function patchListeners(target: EventTarget, lateTypes: string[]): void {
  for (const name of ['addEventListener', 'removeEventListener'] as const) {
    const original = Reflect.get(target, name);
    function value(
      this: EventTarget | undefined,
      type: string,
      listener: EventListener,
      options?: AddEventListenerOptions,
    ) {
      // Libraries borrow these methods for other targets.
      const self = this ?? target;
      if (self !== target || !lateTypes.includes(type) || !runningTag())
        return original.call(self, type, listener, options);
      hasLateListeners = true;
      const once: AddEventListenerOptions = { once: true, signal: options?.signal };
      original.call(self, late(type), listener, once);
    }
    patch(target, name, { value, writable: true });
  }
}

/** Such as `window.onload`. A gated script sees none, or it would call the page's own again. */
function patchHandler(target: EventTarget, type: string): void {
  const name = `on${type}`;
  const owner = target === window ? window : Document.prototype;
  const original = Object.getOwnPropertyDescriptor(owner, name);
  patch(target, name, {
    get: (): unknown => (runningTag() ? null : original?.get?.call(target)),
    set: (handler: EventListener) =>
      runningTag() ? target.addEventListener(type, handler) : original?.set?.call(target, handler),
  });
}

function patchPage(): void {
  additions.observe(document, { childList: true, subtree: true });
  patchListeners(window, ['DOMContentLoaded', 'load']);
  patchListeners(document, ['DOMContentLoaded', 'readystatechange']);
  patchHandler(window, 'load');
  patchHandler(document, 'readystatechange');
  patch(document, 'currentScript', {
    get() {
      const script = realCurrentScript();
      const tag = tags.get(script);
      return tag && !document.head.contains(tag) ? tag : script;
    },
  });
  for (const name of ['write', 'writeln'] as const) {
    // Whoever calls it now, the real one would erase the page.
    const value = (...markup: string[]) => writeAt(runningTag() ?? latest, name, markup);
    patch(document, name, { value, writable: true });
  }
}

/** Keeps the patches on for a script, until the returned function is called. */
export function standInForParser(script: object, tag: HTMLScriptElement): () => void {
  if (!tags.size) patchPage();
  tags.set(script, tag);
  latest = tag;
  return () => {
    tags.delete(script);
    finishWriting(tag);
    if (tags.size) return;
    additions.disconnect();
    for (const undo of undoPatches.splice(0)) undo();
  };
}

/** Runs code that belongs to a gated tag. */
export function actAs(tag: HTMLScriptElement, task: () => void): void {
  additions.takeRecords();
  actingAs = tag;
  task();
  adoptAdded(additions.takeRecords());
  actingAs = undefined;
}

function fire(target: EventTarget, type: string): void {
  // The listeners see the name that they asked for.
  const event = new Event(late(type), { bubbles: true });
  Object.defineProperty(event, 'type', { value: type });
  const stepDown = standInForParser(event, latest);
  actAs(latest, () => target.dispatchEvent(event));
  stepDown();
}

/** Gives the gated scripts' listeners the events of a loading page, once the page has had them. */
export function firePageEvents(): void {
  if (!hasLateListeners) return;
  const isLoaded = document.readyState === 'complete';
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (isLoaded || timing?.domContentLoadedEventStart) fire(document, 'DOMContentLoaded');
  if (!isLoaded) return;
  fire(document, 'readystatechange');
  fire(window, 'load');
  hasLateListeners = false;
}
