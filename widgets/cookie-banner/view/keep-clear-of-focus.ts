import { focusedElement } from '../../runtime/focused-element';

const GAP_PX = 12;
/** Focus moving inside one shadow root fires no focusin outside it. */
const EVENTS = ['focusin', 'keyup'];

function giveWay(banner: HTMLElement): void {
  const focused = focusedElement();
  if (!focused?.matches(':focus-visible') || banner.contains(focused)) return;

  const coveredPx = () => {
    const [own, other] = [banner.getBoundingClientRect(), focused.getBoundingClientRect()];
    const overlaps = other.left < own.right && other.right > own.left && other.bottom > own.top;
    // Something taller than the free space, such as <main>, is never hidden whole.
    return overlaps && other.height < own.top ? other.bottom - own.top + GAP_PX : 0;
  };
  delete banner.dataset.raised;
  scrollBy({ top: coveredPx(), behavior: 'instant' });
  if (coveredPx()) banner.dataset.raised = '';
}

/** Keeps the banner off whatever has the keyboard focus, by scrolling or else by moving, until told to stop. */
export function keepClearOfFocus(banner: HTMLElement): () => void {
  // The browser scrolls to a focused element after the event.
  const afterScroll = () => requestAnimationFrame(() => giveWay(banner));
  afterScroll();
  for (const name of EVENTS) addEventListener(name, afterScroll);
  return () => {
    for (const name of EVENTS) removeEventListener(name, afterScroll);
  };
}
