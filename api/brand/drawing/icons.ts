import { spellsName } from '#contract/brand';
import { OWN_SHADES, type Brand } from '#platform/brand';
import type { IconName } from '../jobs';
import { INK, PAPER, plateFor, WHITE } from './colours';
import { centredAt, logoWithin, ownMark } from './marks';
import { image, render, svg } from './renderer';
import { textAround, type Type } from './text';

const square = (side: number) => ({ width: side, height: side });

/** A browser's tab shows the icon as it is. A phone rounds the corners by itself. */
function tile({ name, logo, shades }: Brand, side: number, place: 'tab' | 'phone'): string {
  const middle = side / 2;
  const ground = (fill: string): string =>
    `<rect width="${side}" height="${side}" rx="${place === 'tab' ? side * 0.1875 : 0}" fill="${fill}"/>`;
  if (!logo) {
    const paint = `fill="${shades?.dark ?? PAPER}"`;
    return ground(INK) + ownMark(side / 6, side / 6, (side * 2) / 3, paint);
  }
  // Nobody could read a wide logo in a tab, so the name's first letter stands for it.
  if (place === 'tab' && spellsName(logo)) {
    const initial = /[\p{L}\d]/u.exec(name.normalize())?.[0].toUpperCase() ?? '';
    const type: Type = { size: side * 0.72, weight: 600, fill: WHITE, anchor: 'middle' };
    const letter = textAround({ type, lines: [initial] }, middle, middle);
    return ground((shades ?? OWN_SHADES).light) + letter;
  }
  const isBare = place === 'tab' && logo.ground === 'any';
  const room = isBare ? side : side * 0.78;
  const picture = centredAt(logoWithin(logo, room, room), middle, middle);
  return isBare ? picture : ground(plateFor(logo.ground)) + picture;
}

/** An ICO file may hold a PNG as it is, behind a 22-byte directory. */
function toIco(png: Buffer, side: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, side, side, 0, 0, 1, 0, 32, 0]);
  const position = Buffer.alloc(8);
  position.writeUInt32LE(png.length, 0);
  position.writeUInt32LE(directory.length + position.length, 4);
  return Buffer.concat([directory, position, png]);
}

export function drawIcon(brand: Brand, icon: IconName): Buffer {
  const png = (side: number, place: 'tab' | 'phone'): Buffer =>
    render(square(side), tile(brand, side, place)).png;
  switch (icon) {
    case 'icon.svg': {
      // As pixels where there is a logo: a browser would draw a letter in a font of its own.
      const content = brand.logo ? image(png(96, 'tab'), square(48)) : tile(brand, 48, 'tab');
      return Buffer.from(svg(square(48), content));
    }
    case 'favicon.ico':
      return toIco(png(32, 'tab'), 32);
    case 'apple-touch-icon.png':
      return png(180, 'phone');
    case 'icon-512.png':
      return png(512, 'phone');
  }
}
