// What a logo's pixels say of its outline, and of the background that it needs.
import type { LogoShape } from '#contract/brand';
import { contrast } from '#contract/contrast';
import { INK, PAPER } from './colours';
import type { Size } from './renderer';

/** Four bytes for each pixel: red, green, blue and opacity. */
export interface Pixels extends Size {
  data: Buffer;
}

const FAINT = 8;
/** Lettering is often set a little transparent. */
const SOLID = 160;
const NEAR_WHITE = 245;
/** Below these contrasts a colour is lost. Yellow on white is; so is navy on ink. */
const LEAST_ON_PAPER = 1.6;
const LEAST_ON_INK = 2.4;
/** The share of its outline that a logo may lose and still be known. */
const MOST_LOST = 0.15;
/** A logo that covers this share of its box, as a disc does, may bring its own background. */
const BADGE_COVER = 0.75;
const LEAST_SEEN_ON_BADGE = 0.04;

function opacityAt({ data, width, height }: Pixels, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : (data[(y * width + x) * 4 + 3] ?? 0);
}

export type Box = Size & { x: number; y: number };

function isWhiteAt({ data, width }: Pixels, x: number, y: number): boolean {
  const at = (y * width + x) * 4;
  return [0, 1, 2, 3].every((channel) => (data[at + channel] ?? 0) >= NEAR_WHITE);
}

/** The box around the logo without its transparent or white margins, or nothing if it is blank. */
export function drawnBox(pixels: Pixels): Box | undefined {
  const isDrawn = (x: number, y: number): boolean => opacityAt(pixels, x, y) > FAINT;
  const isInk = (x: number, y: number): boolean =>
    opacityAt(pixels, x, y) >= NEAR_WHITE && !isWhiteAt(pixels, x, y);
  return boxAround(pixels, isOnWhiteSheet(pixels) ? isInk : isDrawn);
}

/** Whether white runs all the way round, looked at one pixel in, where the edge is not blurred. */
export function isOnWhiteSheet(pixels: Pixels): boolean {
  const inner = (length: number): number[] => Array.from({ length: length - 2 }, (_, at) => at + 1);
  const [right, bottom] = [pixels.width - 2, pixels.height - 2];
  return (
    inner(pixels.width).every((x) => isWhiteAt(pixels, x, 1) && isWhiteAt(pixels, x, bottom)) &&
    inner(pixels.height).every((y) => isWhiteAt(pixels, 1, y) && isWhiteAt(pixels, right, y))
  );
}

function boxAround(pixels: Pixels, isDrawn: (x: number, y: number) => boolean): Box | undefined {
  let [left, top, right, bottom] = [pixels.width, pixels.height, -1, -1];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!isDrawn(x, y)) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = y;
    }
  }
  if (right < 0) return undefined;
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function solidColours(pixels: Pixels): { all: string[]; outline: string[] } {
  const isSolid = (x: number, y: number): boolean => opacityAt(pixels, x, y) >= SOLID;
  const all: string[] = [];
  const outline: string[] = [];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!isSolid(x, y)) continue;
      const at = (y * pixels.width + x) * 4;
      const colour = `#${pixels.data.toString('hex', at, at + 3)}`;
      all.push(colour);
      const isInside = [-1, 1].every((step) => isSolid(x + step, y) && isSolid(x, y + step));
      if (!isInside) outline.push(colour);
    }
  }
  return { all, outline };
}

/** Goes by the outline, which is what meets the page: white letters on a red disc need no plate. */
export function groundOf(pixels: Pixels): LogoShape['ground'] {
  const { all, outline } = solidColours(pixels);
  const isBadge = all.length >= BADGE_COVER * pixels.width * pixels.height;

  function lostOn(ground: string, least: number): number {
    const lost = (colours: string[]): number =>
      colours.filter((colour) => contrast(colour, ground) < least).length / (colours.length || 1);
    return isBadge && 1 - lost(all) >= LEAST_SEEN_ON_BADGE ? 0 : lost(outline);
  }

  const [onPaper, onInk] = [lostOn(PAPER, LEAST_ON_PAPER), lostOn(INK, LEAST_ON_INK)];
  if (Math.max(onPaper, onInk) <= MOST_LOST) return 'any';
  return onInk >= onPaper ? 'light' : 'dark';
}
