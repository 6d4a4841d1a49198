import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { GLOSSARY } from './glossary';
import { typeset } from '../../shared/typeset';

const OPEN_DELAY_MS = 700;
/** A pointer that left one tooltip this recently opens the next at once. */
const SKIP_DELAY_MS = 300;
const SCREEN_MARGIN_PX = 12;

let skipDelayUntil = 0;

function keepOnScreen(tooltip: HTMLElement): void {
  tooltip.style.marginLeft = '';
  const { left, right } = tooltip.getBoundingClientRect();
  const overflow = right + SCREEN_MARGIN_PX - document.documentElement.clientWidth;
  tooltip.style.marginLeft = `${Math.max(SCREEN_MARGIN_PX - left, Math.min(0, -overflow))}px`;
}

/** An abbreviation that explains itself on hover, focus or touch. */
export function Term({ name }: { name: string }): ReactElement {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const tooltip = useRef<HTMLSpanElement>(null);
  const timer = useRef<number>(undefined);

  useLayoutEffect(() => {
    if (isOpen && tooltip.current) keepOnScreen(tooltip.current);
  }, [isOpen]);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    const isInside = (target: EventTarget | null): boolean | undefined =>
      tooltip.current?.parentElement?.contains(target as Node);

    addEventListener('keydown', ({ key }) => key === 'Escape' && setOpen(false), { signal });
    // Safari on iOS does not blur on a tap outside.
    addEventListener('pointerdown', ({ target }) => isInside(target) || setOpen(false), { signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <span
      className="term"
      onPointerEnter={({ pointerType }) => {
        if (pointerType === 'touch') return;
        if (Date.now() < skipDelayUntil) setOpen(true);
        else timer.current = window.setTimeout(() => setOpen(true), OPEN_DELAY_MS);
      }}
      onPointerLeave={({ pointerType }) => {
        if (pointerType === 'touch') return;
        clearTimeout(timer.current);
        if (isOpen) skipDelayUntil = Date.now() + SKIP_DELAY_MS;
        setOpen(false);
      }}
    >
      <abbr
        tabIndex={0}
        aria-describedby={id}
        onClick={() => setOpen(true)}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
      >
        {name}
      </abbr>
      <span ref={tooltip} id={id} role="tooltip" className={isOpen ? 'open' : undefined}>
        {typeset(GLOSSARY[name] ?? '')}
      </span>
    </span>
  );
}
