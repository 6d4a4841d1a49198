import { useRef, type DOMAttributes, type PointerEvent } from 'react';

const SWIPE_THRESHOLD_PX = 50;

/** Handlers that let an element follow a drag to the right, and report one past the threshold. */
export function useSwipe(onSwipe: () => void): DOMAttributes<HTMLElement> {
  const startX = useRef<number>(null);
  const distance = (event: PointerEvent) =>
    Math.max(0, event.clientX - (startX.current ?? Infinity));
  const release = (event: PointerEvent<HTMLElement>) => {
    startX.current = null;
    event.currentTarget.style.translate = '';
  };

  return {
    onPointerDown(event) {
      event.stopPropagation();
      // Capturing a press on the close button would swallow its click.
      if (event.button || (event.target as Element).closest('button')) return;
      startX.current = event.clientX;
      // Pointer events made by a script have no pointer to capture.
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      event.currentTarget.style.translate = `${distance(event)}px`;
    },
    onPointerUp(event) {
      if (distance(event) > SWIPE_THRESHOLD_PX) onSwipe();
      release(event);
    },
    onPointerCancel: release,
  };
}
