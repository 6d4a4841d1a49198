import { THEME_KEY } from '../../../api/contract/browser-storage';

/** Stores the theme chosen on this page if functional storage is allowed, and removes it if not. */
export function syncStoredTheme(isAllowed: boolean): void {
  const { theme } = document.documentElement.dataset;
  try {
    if (!isAllowed) localStorage.removeItem(THEME_KEY);
    // Consent is announced on every visit, which must not prolong a theme that is already stored.
    else if (theme && !localStorage.getItem(THEME_KEY)?.includes(theme)) {
      const timestamp = new Date().toISOString();
      localStorage.setItem(THEME_KEY, JSON.stringify({ theme, timestamp }));
    }
  } catch {
    // Storage is blocked or full: the theme still holds until the page is closed.
  }
}
