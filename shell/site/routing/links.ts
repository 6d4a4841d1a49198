import { findRoute, type Route } from '../routes';

export interface SiteLink {
  route: Route;
  url: URL;
}

/** The link under an event, if it opens one of our pages in this tab. */
export function siteLinkOf({ target }: Event): SiteLink | undefined {
  const anchor = target instanceof Element ? target.closest('a[href]') : null;
  if (!(anchor instanceof HTMLAnchorElement) || anchor.target || anchor.download) return undefined;
  const route = anchor.origin === location.origin ? findRoute(anchor.pathname) : undefined;
  return route && { route, url: new URL(anchor.href) };
}

export function isPlainClick(event: MouseEvent): boolean {
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  return event.button === 0 && !modified && !event.defaultPrevented;
}
