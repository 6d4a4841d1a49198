import { useCallback, useLayoutEffect, useRef, type RefObject } from 'react';
import { focusedElement } from '../../runtime/focused-element';
import { liftToTopLayer } from '../../runtime/top-layer';
import { useModalState } from '../../runtime/use-modal-state';

/** Under a modal of the page, a panel would be drawn on top and yet take no clicks. */
function isUnderModal(panel: Element | null): boolean {
  const outer = (panel?.getRootNode() as ShadowRoot | undefined)?.host ?? panel;
  const modal =
    document.querySelector('dialog:modal') ??
    focusedElement()?.closest('dialog:modal,[aria-modal=true]');
  if (modal) return !modal.matches('.rdw-settings') && !modal.contains(outer);
  // Libraries that draw their own modals mark the rest of the page in one of these ways.
  return !!outer?.closest('[inert],[data-aria-hidden]');
}

/** Gives the ref for a panel above the page, and whether it has to wait for a modal to close. */
export function useFloatingPanel(): [RefObject<HTMLElement | null>, boolean | undefined] {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => liftToTopLayer(panel.current));
  return [panel, useModalState(useCallback(() => isUnderModal(panel.current), []))];
}
