// SVG does not wrap text, so lines are measured and broken here.
import { markup } from '#platform/markup';
import { parse, svg } from './renderer';

export interface Type {
  size: number;
  weight: 400 | 600;
  fill: string;
  /** Letter spacing, as a share of the size. */
  tracking?: number;
  anchor?: 'middle';
}

export interface TextBlock {
  type: Type;
  lines: string[];
}

const SMALLEST_SHARE = 0.5;
const SIZE_STEP = 4;

function textLine(text: string, type: Type, x: number, baseline: number): string {
  const { size, weight, fill, tracking = 0, anchor = 'start' } = type;
  return markup`<text x="${x}" y="${baseline}" font-family="Inter" font-size="${size}" font-weight="${weight}" letter-spacing="${size * tracking}" text-anchor="${anchor}" fill="${fill}">${text.normalize()}</text>`
    .markup;
}

function widthOf(text: string, type: Type): number {
  return parse(svg({ width: 1, height: 1 }, textLine(text, type, 0, 0))).getBBox()?.width ?? 0;
}

/** Only at ordinary spaces, so that words joined by a hard space stay together. */
function wrap(text: string, type: Type, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/ +/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, type) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function cutToWidth(line: string, type: Type, width: number): string {
  const drawn = widthOf(line, type);
  if (drawn <= width) return line;
  const letters = [...line];
  const kept = Math.floor((letters.length * width) / drawn) - 2;
  return cutToWidth(`${letters.slice(0, kept).join('').trimEnd()}…`, type, width);
}

/** In the largest size at which the text fits. What does not fit even at half the size is cut. */
export function fitText(text: string, largest: Type, width: number, most: number): TextBlock {
  for (let { size } = largest; ; size -= SIZE_STEP) {
    const type = { ...largest, size };
    const lines = wrap(text, type, width);
    const fits = lines.length <= most && lines.every((line) => widthOf(line, type) <= width);
    if (fits) return { type, lines };
    if (size - SIZE_STEP >= largest.size * SMALLEST_SHARE) continue;
    const kept = [...lines.slice(0, most - 1), lines.slice(most - 1).join(' ')].filter(Boolean);
    return { type, lines: kept.map((line) => cutToWidth(line, type, width)) };
  }
}

const LINE_HEIGHT = 1.08;
/** Inter's capitals are this high, as a share of the size. */
const CAP_HEIGHT = 0.727;

export function textAround({ type, lines }: TextBlock, x: number, middle: number): string {
  const step = type.size * LINE_HEIGHT;
  const first = middle + (type.size * CAP_HEIGHT - step * (lines.length - 1)) / 2;
  return lines.map((line, row) => textLine(line, type, x, Math.round(first + row * step))).join('');
}
