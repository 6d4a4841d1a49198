import { focusedElement } from '../../runtime/focused-element';

/** Under a modal of the page, the banner would be drawn on top and yet take no clicks. */
export function isUnderModal(banner: Element | null): boolean {
  const outer = (banner?.getRootNode() as ShadowRoot | undefined)?.host ?? banner;
  const modal =
    document.querySelector('dialog:modal') ??
    focusedElement()?.closest('dialog:modal,[aria-modal=true]');
  if (modal) return !modal.matches('.rdw-settings') && !modal.contains(outer);
  // Libraries that draw their own modals mark the rest of the page in one of these ways.
  return !!outer?.closest('[inert],[data-aria-hidden]');
}
