// A placeholder lies over its frame and outside the frame's tree, which a framework may own. This
// works out where it would be seen if it stood in that tree.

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
  position: 'fixed' | 'absolute';
  zIndex: string;
}

/** Anything smaller is a tracking pixel, not content. */
const MIN_FRAME_PX = 20;

const parentOf = (element: Element): Element | null =>
  element.assignedSlot ??
  element.parentElement ??
  (element.parentNode as ShadowRoot | null)?.host ??
  null;

function clip(edges: Edges, to: Edges): void {
  edges.top = Math.max(edges.top, to.top);
  edges.right = Math.min(edges.right, to.right);
  edges.bottom = Math.min(edges.bottom, to.bottom);
  edges.left = Math.max(edges.left, to.left);
}

/** The box of a sticky header, a menu or the like that lies across the frame at this height. */
function barAt(frame: Element, { left, right }: Edges, y: number): DOMRect | undefined {
  const stack = document.elementsFromPoint((left + right) / 2, y);
  return stack
    .slice(0, Math.max(stack.indexOf(frame), 0))
    .filter((element) => !element.matches('reduta-consent-placeholder, .rdw-panel'))
    .filter((element) => /fixed|sticky/.test(getComputedStyle(element).position))
    .map((element) => element.getBoundingClientRect())
    .find((box) => box.left <= left && box.right >= right);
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
  const cover: Cover = { frame: box, visible, position: 'absolute', zIndex: 'auto' };
  // An ancestor clips only what is laid out inside it.
  let inner = 'static';
  for (let at: Element | null = frame; at && at !== container; at = parentOf(at)) {
    const { position, overflow, opacity, zIndex, transform, display } = getComputedStyle(at);
    if (opacity === '0') return undefined;
    const escapes = inner === 'fixed' || (inner === 'absolute' && position === 'static');
    if (!escapes || transform !== 'none') {
      const clips = overflow !== 'visible' && !/^(inline|contents)$/.test(display);
      if (clips) clip(visible, at.getBoundingClientRect());
      inner = position;
    }
    if (position === 'fixed') cover.position = 'fixed';
    // The outermost one orders the frame among the placeholder's siblings.
    if (zIndex !== 'auto') cover.zIndex = zIndex;
  }

  visible.top = Math.max(
    visible.top,
    barAt(frame, visible, Math.max(visible.top, 0) + 1)?.bottom ?? -Infinity,
  );
  visible.bottom = Math.min(
    visible.bottom,
    barAt(frame, visible, Math.min(visible.bottom, innerHeight) - 1)?.top ?? Infinity,
  );
  return cover;
}
