// A placeholder lies over its frame and outside the frame's tree, which a framework may own. This
// works out where it would be seen if it stood in that tree.
import { parentOf } from '../../design/parent-of';

interface Edges {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface Cover {
  /** The frame's box, and the part of it that nothing clips or hides. Both in the viewport. */
  frame: DOMRect;
  visible: Edges;
  /** Where the page's own things lie over the frame. */
  holes: Edges[];
  position: 'fixed' | 'absolute';
  zIndex: string;
}

/** Anything smaller is a tracking pixel, not content. */
const MIN_FRAME_PX = 20;

/** Points across and down the frame at which to look for what lies over it. */
const SAMPLES = [0.02, 0.25, 0.5, 0.75, 0.98];

function isOpaque(element: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return (
    backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none' || element.matches('img')
  );
}

/** The boxes of menus, headers, captions and the like that the page draws over the frame. */
function boxesOver(frame: Element, { top, right, bottom, left }: Edges): Edges[] {
  const over = new Set<Element>();
  for (const across of SAMPLES) {
    for (const down of SAMPLES) {
      const stack = document.elementsFromPoint(
        left + (right - left) * across,
        top + (bottom - top) * down,
      );
      for (const element of stack.slice(0, Math.max(stack.indexOf(frame), 0))) over.add(element);
    }
  }
  const drawn = [...over]
    .filter((element) => !element.contains(frame))
    .flatMap((element) =>
      isOpaque(element) ? [element] : [...element.querySelectorAll('a,button,input,h1,h2,h3,p')],
    );
  const outermost = drawn.filter(
    (element) => !drawn.some((other) => other !== element && other.contains(element)),
  );
  return [...new Set(outermost)].map((element) => {
    const { top, right, bottom, left } = element.getBoundingClientRect();
    return {
      top: Math.floor(top),
      right: Math.ceil(right),
      bottom: Math.ceil(bottom),
      left: Math.floor(left),
    };
  });
}

/** Undefined while the frame is not shown. `container` is the placeholder's parent. */
export function coverOf(frame: Element, container: Element): Cover | undefined {
  const box = frame.getBoundingClientRect();
  if (Math.min(box.width, box.height) < MIN_FRAME_PX) return undefined;
  if (getComputedStyle(frame).visibility !== 'visible') return undefined;
  // The content of a closed <details> has a size.
  if (frame.checkVisibility?.() === false) return undefined;

  const { top, right, bottom, left } = box;
  const visible = { top, right, bottom, left };
  const cover: Cover = { frame: box, visible, holes: [], position: 'absolute', zIndex: 'auto' };
  // An ancestor clips only what is laid out inside it.
  let innerPosition = 'static';
  for (let at: Element | undefined = frame; at && at !== container; at = parentOf(at)) {
    const { position, overflowX, overflowY, contain, opacity, zIndex, transform, display } =
      getComputedStyle(at);
    if (opacity === '0') return undefined;
    const escapes =
      innerPosition === 'fixed' || (innerPosition === 'absolute' && position === 'static');
    if (!escapes || transform !== 'none') {
      const clips = (overflow: string) =>
        !/^(inline|contents)$/.test(display) &&
        (overflow !== 'visible' || /paint|strict|content/.test(contain));
      const edges = at.getBoundingClientRect();
      if (clips(overflowX)) {
        visible.left = Math.max(visible.left, edges.left);
        visible.right = Math.min(visible.right, edges.right);
      }
      if (clips(overflowY)) {
        visible.top = Math.max(visible.top, edges.top);
        visible.bottom = Math.min(visible.bottom, edges.bottom);
      }
      innerPosition = position;
    }
    if (position === 'fixed') cover.position = 'fixed';
    // The outermost one orders the frame among the placeholder's siblings.
    if (zIndex !== 'auto') cover.zIndex = zIndex;
  }

  if (bottom > 0 && top < innerHeight) cover.holes = boxesOver(frame, visible);
  return cover;
}
