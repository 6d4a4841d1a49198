/**
 * Lifts a `popover="manual"` element above every z-index and out of any transformed or clipping
 * ancestor. A browser without popovers leaves it an ordinary fixed box.
 */
export function liftToTopLayer(element: HTMLElement | null): void {
  if (element?.isConnected) element.togglePopover?.(true);
}
