type Handler = (event: PageTransitionEvent) => void;

const handlers = new WeakMap<Element, Handler>();

function listenFor(element: WeakRef<Element>): void {
  const listener: Handler = (event) => {
    const alive = element.deref();
    if (alive?.isConnected) handlers.get(alive)?.(event);
  };
  addEventListener('pagehide', listener);
  addEventListener('pageshow', listener);
}

/** Sets an element's handler of `pagehide` and `pageshow`, without keeping the element in memory. */
export function onPageTransition(element: Element, handler: Handler): void {
  if (!handlers.has(element)) listenFor(new WeakRef(element));
  handlers.set(element, handler);
}
