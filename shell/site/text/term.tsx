import { useLayoutEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { useWindowEvent } from '../use-window-event';

const OPEN_DELAY_MS = 700;
/** A pointer that left one tooltip this recently opens the next at once. */
const SKIP_DELAY_MS = 300;
const SCREEN_MARGIN_PX = 12;

let skipDelayUntil = 0;
/** One tooltip is open at a time. */
let closeOpenTooltip: (() => void) | undefined;

function keepOnScreen(tooltip: HTMLElement): void {
  tooltip.style.marginLeft = '';
  const { left, right } = tooltip.getBoundingClientRect();
  const overflow = right + SCREEN_MARGIN_PX - document.documentElement.clientWidth;
  tooltip.style.marginLeft = `${Math.max(SCREEN_MARGIN_PX - left, Math.min(0, -overflow))}px`;
}

interface Props {
  id: string;
  name: string;
  meaning: string;
}

/** An abbreviation that explains itself on hover, focus or touch. */
export function Term({ id, name, meaning }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const tooltip = useRef<HTMLSpanElement>(null);
  const timer = useRef<number>(undefined);
  const close = () => setOpen(false);

  function open(): void {
    clearTimeout(timer.current);
    closeOpenTooltip?.();
    closeOpenTooltip = close;
    setOpen(true);
  }

  function onPointerEnter({ pointerType }: PointerEvent): void {
    if (pointerType === 'touch') return;
    if (Date.now() < skipDelayUntil) open();
    else timer.current = window.setTimeout(open, OPEN_DELAY_MS);
  }

  function onPointerLeave({ pointerType }: PointerEvent): void {
    clearTimeout(timer.current);
    if (pointerType === 'touch' || !isOpen) return;
    skipDelayUntil = Date.now() + SKIP_DELAY_MS;
    close();
  }

  useLayoutEffect(() => {
    if (isOpen && tooltip.current) keepOnScreen(tooltip.current);
  }, [isOpen]);

  useWindowEvent('keydown', (event) => (event as KeyboardEvent).key === 'Escape' && close());
  // Safari on iOS does not blur on a tap outside.
  useWindowEvent('pointerdown', ({ target }) => {
    if (!tooltip.current?.parentNode?.contains(target as Node)) close();
  });

  return (
    <span className="term" {...{ onPointerEnter, onPointerLeave }} onClick={open}>
      <abbr tabIndex={0} aria-describedby={id} onFocus={open} onBlur={close}>
        {name}
      </abbr>
      <span ref={tooltip} id={id} role="tooltip" className={isOpen ? 'open' : undefined}>
        {meaning}
      </span>
    </span>
  );
}
