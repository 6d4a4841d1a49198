import { useLayoutEffect, useRef, type RefObject } from 'react';
import { focusedElement } from '../../runtime/focused-element';
import { nextStop, tabTo } from '../../runtime/tab-stops';

const isSeen = (element: Element): boolean =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';

/** Gives the ref for a dialog that is modal while it is mounted, on any page. */
export function useModalDialog(
  onEscape: () => void,
  onHidden: () => void,
): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  const opener = useRef<Element>(null);

  useLayoutEffect(() => {
    if (!dialog.current?.isConnected || dialog.current.matches(':modal')) return;
    opener.current ??= focusedElement();
    // Moved with its element, a dialog stays open but is no longer modal.
    dialog.current.open = false;
    dialog.current.showModal();
  });
  // The opener may be in the first layer, which is shown again only after this view has gone.
  useLayoutEffect(
    () => () =>
      queueMicrotask(() => (opener.current as HTMLElement | null)?.focus({ preventScroll: true })),
    [],
  );

  // A modal dialog locks the page even when nobody can see it.
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(() => {
      if (dialog.current?.isConnected && !isSeen(dialog.current)) onHidden();
    });
    if (dialog.current) observer.observe(dialog.current);
    return () => observer.disconnect();
  }, [onHidden]);

  // Before the first paint, or a modal of the page would get a quick Escape and cancel it.
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (!dialog.current?.matches(':modal')) return;
      // A modal dialog lets Tab out into the browser's toolbar, and a trap of the page would hold it.
      if (event.key === 'Tab') tabTo(nextStop(dialog.current, event), event);
      if (event.key !== 'Escape') return;
      // It must not close the page's own modal as well.
      event.preventDefault();
      event.stopImmediatePropagation();
      onEscape();
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [onEscape]);

  return dialog;
}
