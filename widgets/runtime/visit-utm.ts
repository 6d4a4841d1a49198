import { utmOf, type Utm } from '#contract/utm';

interface Navigation {
  entries(): { url: string | null }[];
}

/**
 * The latest campaign tags of this visit. Storing them would need consent, so they are read from
 * the addresses that the browser remembers anyway: those of this site, in this tab.
 */
export function visitUtm(): Utm | undefined {
  const { navigation } = window as { navigation?: Navigation };
  // Without the Navigation API, that name gives any element whose id is "navigation".
  const entries = 'NavigationHistoryEntry' in window ? navigation?.entries() : undefined;
  const history = entries?.reverse() ?? [];
  const addresses = [
    location.href,
    ...history.map(({ url }) => url),
    // Without the Navigation API: where this document was opened, and the page before that.
    performance.getEntriesByType('navigation')[0]?.name,
    document.referrer.startsWith(`${location.origin}/`) ? document.referrer : null,
  ];
  return addresses.map((address) => utmOf(address ?? '')).find(Boolean);
}
