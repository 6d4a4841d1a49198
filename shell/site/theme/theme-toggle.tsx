import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { ConsentRecord } from '../../../api/contract/consent';
import { Icon } from '../layout/icon';
import { applyLatestTheme, chooseTheme, forgetStoredTheme } from './theme-choice';

export interface ThemeTexts {
  toggle: string;
  /** The toast for a theme that will not be remembered. */
  title: string;
  description: string;
}

const SYSTEM_DARK = '(prefers-color-scheme: dark)';

function isShownDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : matchMedia(SYSTEM_DARK).matches;
}

export function ThemeToggle({
  texts: { toggle, ...notKept },
}: {
  texts: ThemeTexts;
}): ReactElement {
  const [isDark, setDark] = useState(false);
  const hasTold = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function update(): void {
      applyLatestTheme();
      setDark(isShownDark());
    }
    function followConsent(event: Event): void {
      if (!(event as CustomEvent<ConsentRecord>).detail.functional) forgetStoredTheme();
      update();
    }
    addEventListener('reduta:consent', followConsent, { signal });
    addEventListener('storage', update, { signal });
    addEventListener('pageshow', update, { signal });
    matchMedia(SYSTEM_DARK).addEventListener('change', update, { signal });
    update();
    return () => listening.abort();
  }, []);

  function onClick(): void {
    chooseTheme(isShownDark() ? 'light' : 'dark');
    setDark(isShownDark());
    if (!window.Reduta || window.Reduta.consent.has('functional') || hasTold.current) return;
    hasTold.current = true;
    window.Reduta.toast(notKept);
  }

  return (
    <button
      type="button"
      className="theme-toggle needs-js"
      aria-label={toggle}
      aria-pressed={isDark}
      onClick={onClick}
    >
      <Icon name="moon" />
    </button>
  );
}
