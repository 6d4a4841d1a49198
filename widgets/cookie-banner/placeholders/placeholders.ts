import { adoptStyles } from '../../runtime/adopt-styles';
import { shieldEvents } from '../../runtime/shield-events';
import { gatedSelector, gatedTags, isAllowed } from '../gates/markup';
import { contentOf } from './content';
import { createPlaceholder, TAG, type Placeholder } from './placeholder';

/** No event tells that an element has moved, so the frames are looked at this often. */
const CHECK_EVERY_MS = 200;

const emptyFrameCss = () =>
  `${gatedSelector('iframe')}:is(:not([src]),[src^="about:"]){border-color:transparent}`;

const shown = new Map<Element, { content: string; placeholder: Placeholder }>();
let nextCheck: ReturnType<typeof setTimeout> | undefined;
let nextFrame = 0;

function follow(): void {
  clearTimeout(nextCheck);
  cancelAnimationFrame(nextFrame);
  const moved = [...shown.values()].filter(({ placeholder }) => placeholder.follow());
  if (moved.length) nextFrame = requestAnimationFrame(follow);
  if (shown.size) nextCheck = setTimeout(follow, CHECK_EVERY_MS);
}

function onScroll({ target }: Event): void {
  if (target !== document) follow();
}

/** The window loses the focus when a frame gets it. */
function passFocusOn(): void {
  shown.get(document.activeElement as Element)?.placeholder.takeFocus();
}

/** Keeps a placeholder, which can grant what it needs, over each waiting frame. */
export function syncPlaceholders(): void {
  const waiting = gatedTags('iframe').filter((frame) => !isAllowed(frame));
  const contents = new Map<Element, ReturnType<typeof contentOf>>(
    waiting.map((frame) => [frame, contentOf(frame)]),
  );

  let changed = false;
  for (const [frame, { content, placeholder }] of shown) {
    if (JSON.stringify(contents.get(frame)) === content) continue;
    placeholder.remove();
    shown.delete(frame);
  }
  // A page restored from a router's cache holds lifeless copies.
  for (const copy of document.querySelectorAll(TAG)) if (!copy.shadowRoot) copy.remove();

  for (const frame of waiting) {
    const content = contents.get(frame);
    if (!content || shown.has(frame)) continue;
    adoptStyles(frame, emptyFrameCss());
    const placeholder = createPlaceholder(frame, content);
    shown.set(frame, { content: JSON.stringify(content), placeholder });
    changed = true;
  }
  // This runs at every change of the page, and measuring forces a layout.
  if (!changed) return;
  follow();
  // A placeholder scrolls with the page by itself, but not with a box inside it.
  addEventListener('scroll', onScroll, true);
  addEventListener('resize', follow);
  shieldEvents();
  addEventListener('blur', passFocusOn);
}
