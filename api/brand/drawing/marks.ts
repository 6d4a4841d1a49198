import { OWN_MARK } from '#contract/brand';
import type { Logo } from '#platform/brand';
import { pngSize } from '../logo-file';
import { fitted, image, resized, type Picture } from './renderer';

const OWN_MARK_SIDE = 32;

export function ownMark(x: number, y: number, side: number, paint: string): string {
  return `<path transform="translate(${x} ${y}) scale(${side / OWN_MARK_SIDE})" fill-rule="evenodd" ${paint} d="${OWN_MARK}"/>`;
}

export function logoWithin({ large }: Logo, width: number, height: number): Picture {
  const picture = { png: large, ...pngSize(large) };
  return resized(picture, fitted(picture, width, height));
}

/** On whole pixels, which keeps it sharp. */
export function centredAt(picture: Picture, x: number, y: number): string {
  const [left, top] = [x - picture.width / 2, y - picture.height / 2];
  return image(picture.png, picture, Math.round(left), Math.round(top));
}
