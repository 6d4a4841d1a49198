import { useEffect, type RefObject } from 'react';
import { focusedElement } from '../../runtime/focused-element';

const GAP_PX = 12;

/** Keeps the banner off whatever has the keyboard focus: by scrolling, or else by moving. */
export function useClearOfFocus(banner: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const box = banner.current;
    const giveWay = () => {
      const focused = focusedElement();
      if (!box || !focused?.matches(':focus-visible') || box.contains(focused)) return;

      const coveredPx = () => {
        const [own, other] = [box.getBoundingClientRect(), focused.getBoundingClientRect()];
        const overlaps = other.left < own.right && other.bottom > own.top;
        // Something taller than the free space, such as <main>, is never hidden whole.
        return overlaps && other.height < own.top ? other.bottom - own.top + GAP_PX : 0;
      };
      delete box.dataset.raised;
      scrollBy({ top: coveredPx(), behavior: 'instant' });
      if (coveredPx()) box.dataset.raised = '';
    };
    // The browser scrolls to a focused element after the event.
    const afterScroll = () => requestAnimationFrame(giveWay);
    afterScroll();
    // Focus moving inside one shadow root fires no focusin outside it.
    const events = ['focusin', 'keyup'];
    for (const name of events) addEventListener(name, afterScroll);
    return () => {
      for (const name of events) removeEventListener(name, afterScroll);
    };
  }, [banner]);
}
