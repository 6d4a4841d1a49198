import { spellsName } from '#contract/brand';
import type { Logo } from '#platform/brand';
import type { LogoFile } from '../jobs';
import { pngSize } from '../logo-file';
import { plateFor } from './colours';
import { drawnBox, groundOf, isOnWhiteSheet, type Pixels } from './pixels';
import { fitted, image, parse, render, resized, scaled, svg } from './renderer';
import type { Picture, Size } from './renderer';

/** Large enough that a logo in the middle of a whole page is still sharp once it is cut out. */
const WORKING_SIDE = 2048;
const LARGE_SIDE = 1024;
const SCREEN_DENSITY = 3;
const LETTERHEAD_MARGIN = 8;

function pixelsOf(picture: Picture): Pixels {
  const { pixels, width, height } = parse(svg(picture, image(picture.png, picture))).render();
  return { data: Buffer.from(pixels), width, height };
}

function drawSvg(source: string): Picture {
  try {
    const { width, height } = parse(source);
    const mode = width >= height ? 'width' : 'height';
    const png = Buffer.from(parse(source, { mode, value: WORKING_SIDE }).render().asPng());
    return { png, ...pngSize(png) };
  } catch (error) {
    throw new Error(`the SVG is damaged (${(error as Error).message})`, { cause: error });
  }
}

function withoutMargins(picture: Picture, pixels: Pixels): Picture {
  const box = drawnBox(pixels);
  if (!box) throw new Error('it is blank or damaged');
  return render(box, image(picture.png, picture, -box.x, -box.y));
}

/** What a phone's header has room for beside the menu. */
function shownSize(shape: Size): Size {
  if (spellsName(shape)) return fitted(shape, 160, 32);
  return fitted(shape, 64, 34);
}

function letterhead(small: Picture, ground: Logo['ground']): Logo['letterhead'] {
  const margin = LETTERHEAD_MARGIN * SCREEN_DENSITY;
  const size = { width: small.width + 2 * margin, height: small.height + 2 * margin };
  const plate = `<rect width="100%" height="100%" rx="${margin}" fill="${plateFor(ground)}"/>`;
  const { png } = render(size, plate + image(small.png, small, margin, margin));
  return { png, ...scaled(size, 1 / SCREEN_DENSITY) };
}

export function prepareLogo({ format, bytes }: LogoFile): Logo {
  const whole = format === 'svg' ? drawSvg(bytes.toString()) : { png: bytes, ...pngSize(bytes) };
  const pixels = pixelsOf(whole);
  const logo = withoutMargins(whole, pixels);
  const isHuge = Math.max(logo.width, logo.height) > LARGE_SIDE;
  const large = isHuge ? resized(logo, fitted(logo, LARGE_SIDE, LARGE_SIDE)) : logo;
  const size = shownSize(logo);
  const small = resized(large, scaled(size, SCREEN_DENSITY));
  const ground = isOnWhiteSheet(pixels) ? 'light' : groundOf(pixelsOf(small));
  return {
    ...size,
    ground,
    large: large.png,
    small: small.png,
    letterhead: letterhead(small, ground),
  };
}
