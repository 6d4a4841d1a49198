import { useRef, useState, type RefObject } from 'react';
import { useMediaChange, useWindowEvent } from '../use-window-event';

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

  const isDesktop = () => matchMedia(DESKTOP).matches;
  const menu = () => (isDesktop() ? dropdown.current : toggle.current?.parentElement);

  useMediaChange(DESKTOP, () => show(false));
  useWindowEvent('pagehide', () => show(false));
  useWindowEvent('click focusin', ({ type, target }) => {
    if (!(target instanceof Element)) return;
    if (!menu()?.contains(target) || (type === 'click' && target.closest('a'))) show(false);
  });
  useWindowEvent('keydown', (event) => {
    if ((event as KeyboardEvent).key !== 'Escape') return;
    const opener = isDesktop() ? dropdown.current?.querySelector('summary') : toggle.current;
    const focused = document.activeElement;
    if (menu()?.contains(focused) && focused?.closest('nav')) opener?.focus();
    show(false);
  });

  return { isOpen, onToggle: () => show(!isOpen), toggle, dropdown };
}
