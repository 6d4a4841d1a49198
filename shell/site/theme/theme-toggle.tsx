import { useEffect, useState, type ReactElement } from 'react';
import { THEME_KEY } from '../../../api/contract/browser-storage';
import type { ConsentRecord } from '../../../api/contract/consent';
import { Icon } from '../layout/icon';

/** Stores the theme chosen on this page if functional storage is allowed, and removes it if not. */
function syncStoredTheme(isAllowed: boolean): void {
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

const SYSTEM_DARK = '(prefers-color-scheme: dark)';

function isDarkNow(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : matchMedia(SYSTEM_DARK).matches;
}

export function ThemeToggle(): ReactElement {
  const [isDark, setDark] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const refresh = (): void => setDark(isDarkNow());
    const followConsent = (event: Event): void =>
      syncStoredTheme(Boolean((event as CustomEvent<ConsentRecord | null>).detail?.functional));

    refresh();
    matchMedia(SYSTEM_DARK).addEventListener('change', refresh, { signal });
    addEventListener('reduta:consent', followConsent, { signal });
    return () => listening.abort();
  }, []);

  const toggle = (): void => {
    const dark = !isDarkNow();
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
    setDark(dark);
    syncStoredTheme(window.Reduta?.consent.has('functional') ?? false);
  };

  return (
    <button
      type="button"
      className="theme-toggle needs-js"
      aria-label="Ciemny motyw"
      aria-pressed={isDark}
      onClick={toggle}
    >
      <Icon name="moon" />
    </button>
  );
}
