import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import type { ConsentRecord } from '#contract/consent';
import { Icon } from '../layout/icon';
import { useMediaChange, useWindowEvent } from '../use-window-event';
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

  const update = useCallback(() => {
    applyLatestTheme();
    setDark(isShownDark());
  }, []);

  useEffect(update, [update]);
  useMediaChange(SYSTEM_DARK, update);
  useWindowEvent('storage pageshow', update);
  useWindowEvent('reduta:consent', (event) => {
    if (!(event as CustomEvent<ConsentRecord>).detail.functional) forgetStoredTheme();
    update();
  });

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
