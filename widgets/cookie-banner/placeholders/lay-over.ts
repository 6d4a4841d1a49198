import type { Cover } from './cover';

const SHORT_FRAME_PX = 150;

/** Gives a placeholder's element and the box inside it their place. True if that has changed. */
export function layOver(element: HTMLElement, box: HTMLElement, cover: Cover): boolean {
  const { frame, visible, holes, position, zIndex } = cover;
  const { style } = element;
  const before = style.cssText;
  const [width, height] = [visible.right - visible.left, visible.bottom - visible.top];
  // With no area it has no place either, and must not make the page wider.
  const isSeen = width > 0 && height > 0;
  element.toggleAttribute('hidden', !isSeen);
  if (!isSeen) return false;

  if (!before) style.cssText = 'left:0;top:0;width:100px';
  Object.assign(style, { position, zIndex });
  const own = element.getBoundingClientRect();
  // The page may zoom or scale what holds the placeholder.
  const scale = Math.round((own.width / parseFloat(style.width)) * 100) / 100 || 1;
  const px = (length: number) => `${length / scale}px`;
  // By the difference, which holds whatever the page has made the containing block.
  for (const side of ['left', 'top'] as const) {
    const distance = visible[side] - own[side];
    if (Math.abs(distance) > 0.5) style[side] = px(parseFloat(style[side]) * scale + distance);
  }

  const outline = ({ left, top, right, bottom }: Cover['visible']) => {
    const point = (x: number, y: number) => `${px(x - visible.left)} ${px(y - visible.top)}`;
    return [
      point(left, top),
      point(right, top),
      point(right, bottom),
      point(left, bottom),
      point(left, top),
      '0 0',
    ];
  };
  Object.assign(style, {
    width: px(width),
    height: px(height),
    clipPath: holes.length ? `polygon(evenodd,${[visible, ...holes].flatMap(outline).join()})` : '',
  });
  Object.assign(box.style, {
    left: px(frame.left - visible.left),
    top: px(frame.top - visible.top),
    width: px(frame.width),
    height: px(frame.height),
  });
  box.toggleAttribute('data-short', frame.height < SHORT_FRAME_PX);
  return style.cssText !== before;
}
