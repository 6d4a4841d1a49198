const FOCUSABLE =
  'a[href],button,input,select,textarea,summary,iframe,[tabindex],reduta-contact-form';

/** Where Tab stops inside a container, in order, the fields of embedded forms included. */
function tabStops(container: ParentNode): HTMLElement[] {
  return [...container.querySelectorAll<HTMLElement>(FOCUSABLE)].flatMap((element) => {
    const isStop =
      element.tabIndex >= 0 && !element.matches(':disabled') && element.getClientRects().length;
    return [
      ...(isStop ? [element] : []),
      ...(element.shadowRoot ? tabStops(element.shadowRoot) : []),
    ];
  });
}

/** The stop that a press of Tab should lead to. After the last comes the first. */
export function nextStop(container: ParentNode, event: KeyboardEvent): HTMLElement | undefined {
  const stops = tabStops(container);
  if (event.shiftKey) stops.reverse();
  return stops[stops.indexOf(event.composedPath()[0] as HTMLElement) + 1] ?? stops[0];
}

/** Moves the focus in the browser's place, before any focus trap of the page sees the key. */
export function tabTo(stop: HTMLElement | undefined, event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
  stop?.focus();
}
