import { readFileSync, statSync } from 'node:fs';
import { errorCode } from '#platform/operator-error';
import type { LogoFile } from './jobs';

const MAX_MEGABYTES = 5;
const MAX_MEGAPIXELS = 25;

const PNG_START = '\x89PNG\r\n\x1a\n';
const PNG_END = 'IEND\xae\x42\x60\x82';
const JPEG_START = '\xff\xd8\xff';

const LINKED_PICTURE = /<(\w+:)?image\b[^>]*?\bhref\s*=\s*["'](?!\s*data:)/;

/** What the renderer would drop or draw in black, and what the owner can do about it. */
const UNDRAWABLE: [RegExp, string][] = [
  [LINKED_PICTURE, 'the SVG links to another picture. Embed that picture in it'],
  [/data:image\/(webp|avif)/, 'the SVG holds a WebP or AVIF picture. Export the logo as a PNG'],
  [/<(\w+:)?flowPara\b[^>]*>[^<]/, 'the SVG has flowed text. Convert it to outlines'],
  [/\bvar\(--/, 'the SVG takes its colours from CSS variables. Export it with plain colours'],
  [/>[^<]*\ufffd[^<]*<\/(text|tspan)/, 'the SVG is not in UTF-8. Save it as UTF-8'],
];

/** Figma follows each colour with its Display P3 twin, which the renderer would draw in black. */
const WIDE_GAMUT_TWIN = /[\w-]+:\s*color\(display-p3[^)]*\);?/g;

function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MAX_MEGABYTES} MB`);
    return readFileSync(path);
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    const reason = code === 'ENOENT' ? 'there is no such file' : `it cannot be opened (${code})`;
    throw new Error(reason, { cause: error });
  }
}

export const pngSize = (png: Buffer): { width: number; height: number } => ({
  width: png.readUInt32BE(16),
  height: png.readUInt32BE(20),
});

function checkPng(bytes: Buffer): LogoFile {
  if (bytes.indexOf(PNG_END, 24, 'latin1') < 0) throw new Error('the PNG is cut short');
  const { width, height } = pngSize(bytes);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Error(`it has over ${MAX_MEGAPIXELS} million pixels`);
  }
  return { format: 'png', bytes };
}

function checkSvg(bytes: Buffer): LogoFile {
  const text = new TextDecoder().decode(bytes).trim();
  if (text.replaceAll('\0', '').includes('<svg') && text.includes('<\0s\0')) {
    throw new Error('it is in UTF-16. Save it as UTF-8');
  }
  if (!/<(\w+:)?svg\b/.test(text)) throw new Error('it is neither an SVG nor a PNG');
  const [, problem] = UNDRAWABLE.find(([pattern]) => pattern.test(text)) ?? [];
  if (problem) throw new Error(problem);
  // Copied out of a web page, an SVG has no namespace.
  const whole = /\sxmlns\s*=/.test(text)
    ? text
    : text.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  // Photoshop misspells the type of an embedded picture.
  const drawable = whole.replace(WIDE_GAMUT_TWIN, '').replaceAll('data:img/', 'data:image/');
  return { format: 'svg', bytes: Buffer.from(drawable) };
}

/** Goes by the content, whatever the name ends in. An error says what is wrong with the file. */
export function readLogoFile(path: string): LogoFile {
  const bytes = readBytes(path);
  const start = bytes.toString('latin1', 0, PNG_START.length);
  if (start.startsWith(JPEG_START)) throw new Error('it is a JPEG. Export it as an SVG or a PNG');
  return start === PNG_START ? checkPng(bytes) : checkSvg(bytes);
}
