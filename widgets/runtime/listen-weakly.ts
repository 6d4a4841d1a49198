type Listener = (event: Event) => void;

const listeners = new WeakMap<Element, Listener>();
const elements = new Set<WeakRef<Element>>();

function tellElements(event: Event): void {
  for (const reference of elements) {
    const element = reference.deref();
    if (element?.isConnected) listeners.get(element)?.(event);
  }
}

/**
 * Sets an element's one listener for events of the window, without keeping the element in memory.
 * An embedded form is never unmounted, only dropped.
 */
export function listenWeakly(element: Element, types: string[], listener: Listener): void {
  if (!listeners.has(element)) elements.add(new WeakRef(element));
  listeners.set(element, listener);
  for (const type of types) addEventListener(type, tellElements);
}
