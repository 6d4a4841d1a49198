import { SHARING_IMAGE, shortName, spellsName, type SharingCard } from '#contract/brand';
import { OWN_SHADES, type Brand, type Logo } from '#platform/brand';
import { INK, PAPER, WHITE } from './colours';
import { centredAt, logoWithin, ownMark } from './marks';
import { render } from './renderer';
import { fitText, textAround, type Type } from './text';

const MARGIN = 72;
const TEXT_WIDTH = 800;
/** The heights at which the three rows are centred. */
const ROWS = { brand: 99, title: 327, tagline: 543 };
const OWN_MARK_SIDE = 52;
const PLATE_MARGIN = 14;
const GAP = 18;

const NAME: Type = { size: 44, weight: 600, fill: PAPER };
const TITLE: Type = { size: 64, weight: 600, fill: PAPER, tracking: -0.02 };

function ownersMark(logo: Logo): { drawing: string; width: number } {
  const picture = logoWithin(logo, 360, spellsName(logo) ? 68 : 76);
  const margin = logo.ground === 'light' ? PLATE_MARGIN : 0;
  const [width, height] = [picture.width + 2 * margin, picture.height + 2 * margin];
  const plate = `<rect x="${MARGIN}" y="${ROWS.brand - height / 2}" width="${width}" height="${height}" rx="12" fill="${WHITE}"/>`;
  const drawing = (margin ? plate : '') + centredAt(picture, MARGIN + width / 2, ROWS.brand);
  return { drawing, width };
}

function brandRow({ name, logo, shades }: Brand): string {
  const top = ROWS.brand - OWN_MARK_SIDE / 2;
  const paint = `fill="${shades?.dark ?? PAPER}"`;
  const { drawing, width } = logo
    ? ownersMark(logo)
    : { drawing: ownMark(MARGIN, top, OWN_MARK_SIDE, paint), width: OWN_MARK_SIDE };
  if (logo && spellsName(logo)) return drawing;
  const block = fitText(shortName(name), NAME, TEXT_WIDTH - width - GAP, 2);
  return drawing + textAround(block, MARGIN + width + GAP, ROWS.brand);
}

/** Our mark has no place beside another logo, which gets the rings of a radar. */
function ornament({ logo }: Brand, accent: string): string {
  const paint = `fill="${WHITE}" fill-opacity=".03" stroke="${accent}"`;
  if (!logo) return ownMark(910, 75, 480, `${paint} stroke-width=".08"`);
  const ring = (radius: number): string =>
    `<circle cx="1200" cy="315" r="${radius}" ${paint} stroke-width="1.2"/>`;
  return [270, 185, 100].map(ring).join('');
}

export function drawCard(brand: Brand, { title, tagline }: SharingCard): Buffer {
  const accent = (brand.shades ?? OWN_SHADES).dark;
  const small: Type = { size: 24, weight: 400, fill: accent };
  const parts = [
    `<rect width="100%" height="100%" fill="${INK}"/>`,
    ornament(brand, accent),
    brandRow(brand),
    textAround(fitText(title, TITLE, TEXT_WIDTH, 4), MARGIN, ROWS.title),
    textAround(fitText(tagline, small, TEXT_WIDTH + GAP, 2), MARGIN, ROWS.tagline),
  ];
  return render(SHARING_IMAGE, parts.join('')).png;
}
