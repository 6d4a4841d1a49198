import { useEffect, useRef, useState, type RefObject } from 'react';

const DESKTOP = '(min-width: 768px)';

interface Menus {
  /** Whether the phone's menu is open. */
  isOpen: boolean;
  onToggle: () => void;
  toggle: RefObject<HTMLButtonElement | null>;
  dropdown: RefObject<HTMLDetailsElement | null>;
}

/** The phone's menu and the Services dropdown, and every way of closing them. */
export function useMenus(): Menus {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const dropdown = useRef<HTMLDetailsElement>(null);

  function show(open: boolean): void {
    setOpen(open);
    dropdown.current?.toggleAttribute('open', open);
  }

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const desktop = matchMedia(DESKTOP);
    const menu = () => (desktop.matches ? dropdown.current : toggle.current?.parentElement);

    function closeIfDone({ type, target }: Event): void {
      if (!(target instanceof Element)) return;
      if (!menu()?.contains(target) || (type === 'click' && target.closest('a'))) show(false);
    }

    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== 'Escape') return;
      const opener = desktop.matches ? dropdown.current?.querySelector('summary') : toggle.current;
      if (menu()?.contains(document.activeElement) && document.activeElement?.closest('nav')) {
        opener?.focus();
      }
      show(false);
    }

    addEventListener('click', closeIfDone, { signal });
    addEventListener('focusin', closeIfDone, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    addEventListener('pagehide', () => show(false), { signal });
    desktop.addEventListener('change', () => show(false), { signal });
    return () => listening.abort();
  }, []);

  return { isOpen, onToggle: () => show(!isOpen), toggle, dropdown };
}
