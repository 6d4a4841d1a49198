import { patch, patchMethod } from './patch';
import { probablyRunningTag } from './running-tag';

/** A gated script's listener for an event of a loading page, which it has probably missed. */
export interface LateListener {
  tag: HTMLScriptElement;
  target: EventTarget;
  type: string;
  listener: EventListenerOrEventListenerObject;
  /** It was assigned, as to `window.onload`, so the next such assignment replaces it. */
  isHandler?: boolean;
  once?: boolean;
  /** `readystatechange` comes twice, and this listener has had the first. */
  sawInteractive?: boolean;
}

export const lateListeners = new Set<LateListener>();

function find(isWanted: (late: LateListener) => boolean): LateListener | undefined {
  return [...lateListeners].find(isWanted);
}

function isLate(target: EventTarget, type: string): boolean {
  if (target === window) return type === 'DOMContentLoaded' || type === 'load';
  return target === document && (type === 'DOMContentLoaded' || type === 'readystatechange');
}

function patchListeners(): void {
  for (const name of ['addEventListener', 'removeEventListener'] as const) {
    const original = Reflect.get(EventTarget.prototype, name);
    patchMethod(
      EventTarget.prototype,
      name,
      function (this: EventTarget | undefined, ...args: Parameters<typeof original>) {
        const [type, listener, options] = args;
        const target = this ?? window;
        const tag = isLate(target, type) && probablyRunningTag();
        if (!tag || !listener) return original.apply(target, args);
        const same = find(
          (late) => late.target === target && late.type === type && late.listener === listener,
        );
        if (same) lateListeners.delete(same);
        if (name === 'removeEventListener') return original.apply(target, args);
        lateListeners.add({
          tag,
          target,
          type,
          listener,
          once: (options as AddEventListenerOptions | undefined)?.once,
        });
      },
    );
  }
}

/** A gated script never sees the page's own handler, or it would call that one again. */
function patchHandler(holder: object, definedOn: object, target: EventTarget, type: string): void {
  const name = `on${type}`;
  const original = Object.getOwnPropertyDescriptor(definedOn, name);
  const assigned = () => find((late) => late.type === type && !!late.isHandler);
  patch(holder, name, {
    get: (): unknown =>
      probablyRunningTag() ? (assigned()?.listener ?? null) : original?.get?.call(holder),
    set(listener: EventListener | null) {
      const tag = probablyRunningTag();
      if (!tag) return original?.set?.call(holder, listener);
      lateListeners.delete(assigned() as LateListener);
      if (listener) lateListeners.add({ tag, target, type, listener, isHandler: true });
    },
  });
}

type AddJQueryListener = (
  target: unknown,
  types: string,
  listener: EventListener,
  ...rest: unknown[]
) => void;

/** jQuery listens once for each type, so a page that has used its `load` hides later uses from us. */
function patchJQuery(): void {
  const events = (window as { jQuery?: { event?: { add: AddJQueryListener } } }).jQuery?.event;
  if (!events) return;
  const original = events.add;
  patchMethod(events, 'add', (...args: Parameters<AddJQueryListener>) => {
    const [target, types, listener, ...rest] = args;
    const tag = target === window && probablyRunningTag();
    const others = tag ? types.replace(/(^|\s)load(\.\S*)?(?=\s|$)/, '') : types;
    if (tag && others !== types) lateListeners.add({ tag, target: window, type: 'load', listener });
    original.call(events, target, others, listener, ...rest);
  });
}

export function collectLateListeners(): void {
  patchListeners();
  patchHandler(window, window, window, 'load');
  patchHandler(document.body, HTMLBodyElement.prototype, window, 'load');
  patchHandler(document, Document.prototype, document, 'readystatechange');
  patchJQuery();
}
