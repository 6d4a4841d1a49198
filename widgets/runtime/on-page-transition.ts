type Handler = (event: PageTransitionEvent) => void;

const handlers = new WeakMap<Element, Handler>();
const elements = new Set<WeakRef<Element>>();

function tellElements(event: PageTransitionEvent): void {
  for (const reference of elements) {
    const element = reference.deref();
    if (element?.isConnected) handlers.get(element)?.(event);
  }
}

/** Sets an element's handler of `pagehide` and `pageshow`, without keeping the element in memory. */
export function onPageTransition(element: Element, handler: Handler): void {
  if (!handlers.has(element)) elements.add(new WeakRef(element));
  handlers.set(element, handler);
  addEventListener('pagehide', tellElements);
  addEventListener('pageshow', tellElements);
}
