// Decides what an upload really is, from its bytes alone, and gives what is to be stored.
import sharp from 'sharp';
import { LARGEST_PICTURE, MAX_MEGAPIXELS, widthsUpTo, type FileKind } from '#contract/files';

export interface Upload {
  kind: FileKind;
  bytes: Buffer;
}

/** `ending` follows the id in the file's name. A refusal is in the panel's words. */
export type Prepared = { ending: string; bytes: Record<string, Buffer> } | { refusal: string };

const LOADERS = ['Jpeg', 'Png', 'Webp', 'Heif'].map((name) => `VipsForeignLoad${name}Buffer`);

const REFUSALS = {
  picture: 'Ten plik nie jest obrazem JPEG, PNG, WebP ani AVIF albo jest uszkodzony.',
  pdf: 'Ten plik nie jest dokumentem PDF albo jest uszkodzony.',
  heic: 'Nie obsługujemy zdjęć HEIC. Zapisz zdjęcie jako JPEG i dodaj je ponownie.',
  pixels: `Obraz ma za wysoką rozdzielczość. Limit to ${MAX_MEGAPIXELS} megapikseli.`,
};

/** Only the pixels are kept, so no metadata and nothing hidden in the file survives. */
async function preparePicture(upload: Buffer): Promise<Prepared> {
  if (upload.toString('latin1', 4, 11) === 'ftyphei') return { refusal: REFUSALS.heic };
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: LOADERS });
  // Many phones write files that draw a warning and are fine.
  const picture = sharp(upload, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const found = await picture.metadata();
  if (found.width * found.height > MAX_MEGAPIXELS * 1e6) return { refusal: REFUSALS.pixels };

  const { data, info } = await picture
    .resize({ ...LARGEST_PICTURE, fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const sizes = widthsUpTo(width).map(async (each) => {
    const pixels = sharp(data, { raw: { width, height, channels } });
    return [each, await pixels.resize(each).webp().toBuffer()] as const;
  });
  return {
    ending: `-${width}x${height}.webp`,
    bytes: Object.fromEntries(await Promise.all(sizes)),
  };
}

/**
 * Kept byte for byte, since any change would void a signature on it. It is never opened here, so a
 * check of its frame is enough: a parser would let a small file take minutes or gigabytes.
 */
function preparePdf(upload: Buffer): Prepared {
  const text = upload.toString('latin1');
  const end = upload.findLastIndex((byte) => byte > 0x20) + 1;
  const isWhole =
    /^\W{0,8}%PDF-\d/.test(text) &&
    /\/Root\s{1,9}\d{1,9}\s{1,9}\d{1,5}\s{1,9}R/.test(text) &&
    text.includes('endobj') &&
    text.slice(Math.max(0, end - 1024), end).includes('%%EOF');
  return isWhole ? { ending: '.pdf', bytes: { whole: upload } } : { refusal: REFUSALS.pdf };
}

export async function prepareUpload({ kind, bytes }: Upload): Promise<Prepared> {
  if (kind === 'pdf') return preparePdf(bytes);
  return preparePicture(bytes).catch(() => ({ refusal: REFUSALS.picture }));
}
