/** Puts scroll and focus where a full page load would, so a screen reader names the new page. */
export function arrive(hash: string, scrollY?: number): void {
  const anchor = scrollY === undefined ? document.getElementById(hash.slice(1)) : null;
  const target = anchor ?? document.querySelector('h1');
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
  if (anchor) anchor.scrollIntoView({ behavior: 'instant' });
  else scrollTo({ top: scrollY ?? 0, behavior: 'instant' });
}
