import { useEffect, useState, type ReactElement } from 'react';
import type { ConsentRecord } from '../../../api/contract/consent';
import { Icon } from '../layout/icon';
import { syncStoredTheme } from './theme-storage';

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
