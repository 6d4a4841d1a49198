import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Icon, ICONS } from '../runtime/icon';
import { dismissToast, type Toast } from './toast-store';
import { useSwipe } from './use-swipe';

const DISPLAY_MS = 5000;

interface Props {
  toast: Toast;
  closeLabel: string;
}

export function ToastCard({ toast, closeLabel }: Props): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  const focusedBefore = useRef<HTMLElement>(null);
  const remainingMs = useRef(DISPLAY_MS);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const paused = hovered || focused;

  useEffect(() => {
    if (paused) return;
    const startedAt = Date.now();
    const timer = setTimeout(dismissToast, remainingMs.current);
    return () => {
      clearTimeout(timer);
      remainingMs.current -= Date.now() - startedAt;
    };
  }, [paused]);

  useEffect(() => {
    const focusOnF8 = (event: KeyboardEvent) => {
      if (event.key !== 'F8' || card.current?.matches(':focus-within')) return;
      // The path reaches into shadow roots, where document.activeElement stops at the host.
      focusedBefore.current = event.composedPath()[0] as HTMLElement;
      card.current?.focus();
    };
    addEventListener('keydown', focusOnF8, true);
    return () => removeEventListener('keydown', focusOnF8, true);
  }, []);

  const close = () => {
    focusedBefore.current?.focus?.();
    dismissToast();
  };
  const destructive = toast.variant === 'destructive';

  return (
    <div
      ref={card}
      className="rdw-toast"
      part="toast"
      data-variant={toast.variant}
      role={destructive ? 'alert' : 'status'}
      tabIndex={-1}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      onKeyDown={(event) => event.key === 'Escape' && close()}
      {...useSwipe(close)}
    >
      <Icon path={destructive ? ICONS.alert : ICONS.success} />
      <div>
        <p className="rdw-toast-title" part="title">
          {toast.title}
        </p>
        <p className="rdw-toast-text" part="description">
          {toast.description}
        </p>
      </div>
      <button
        type="button"
        className="rdw-close"
        part="close"
        aria-label={closeLabel}
        onClick={close}
      >
        <Icon path={ICONS.close} />
      </button>
    </div>
  );
}
