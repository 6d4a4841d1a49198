import { useEffect, useRef, useState, type RefObject } from 'react';

const DESKTOP = '(min-width: 768px)';

interface Menus {
  isOpen: boolean;
  toggle: () => void;
  toggleButton: RefObject<HTMLButtonElement | null>;
  navigation: RefObject<HTMLElement | null>;
  /** A native <details>, so that it opens before hydration and without JavaScript. */
  dropdown: RefObject<HTMLDetailsElement | null>;
}

/** The mobile menu and the Services dropdown, and every way of closing them. */
export function useMenus(): Menus {
  const [isOpen, setOpen] = useState(false);
  const toggleButton = useRef<HTMLButtonElement>(null);
  const navigation = useRef<HTMLElement>(null);
  const dropdown = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const desktop = matchMedia(DESKTOP);
    const listening = new AbortController();
    const { signal } = listening;

    const close = (): void => {
      setOpen(false);
      dropdown.current?.removeAttribute('open');
    };
    const closeIfDone = ({ type, target }: Event): void => {
      if (!(target instanceof Element)) return;
      const menu = desktop.matches ? dropdown.current : navigation.current?.parentElement;
      if (!menu?.contains(target) || (type === 'click' && target.closest('a'))) close();
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      const menu = desktop.matches ? dropdown.current : navigation.current;
      const opener = desktop.matches ? menu?.querySelector('summary') : toggleButton.current;
      if (menu?.contains(document.activeElement)) opener?.focus();
      close();
    };

    desktop.addEventListener('change', close, { signal });
    addEventListener('popstate', close, { signal });
    addEventListener('click', closeIfDone, { signal });
    addEventListener('focusin', closeIfDone, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, []);

  const toggle = (): void => {
    setOpen(!isOpen);
    dropdown.current?.toggleAttribute('open', !isOpen);
  };

  return { isOpen, toggle, toggleButton, navigation, dropdown };
}
