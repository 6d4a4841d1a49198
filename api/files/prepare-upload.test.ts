import sharp from 'sharp';
import { expect, it } from 'vitest';
import { phonePhoto } from '#testing/api/proof';
import { samplePdf } from '../ops/demo/demo-pictures';
import { prepareUpload } from './prepare-upload';

const blank = (width, height, background = '#123456') =>
  sharp({ create: { width, height, channels: 4, background } });

const pdf = () => samplePdf().bytes;

it("turns a phone's photograph upright, in several widths, with nothing but its pixels", async () => {
  const photo = await phonePhoto(4000, 3000);
  expect((await sharp(photo).metadata()).exif.includes('Telefonex')).toBe(true);
  const { ending, bytes } = await prepareUpload({
    kind: 'picture',
    bytes: Buffer.concat([photo, Buffer.from('<script>Telefonex</script>')]),
  });
  expect(ending).toBe('-1440x1920.webp');
  expect(Object.keys(bytes)).toEqual(['160', '320', '480', '720', '1080', '1440']);
  for (const [width, file] of Object.entries(bytes)) {
    const { format, exif, xmp, icc, ...size } = await sharp(file).metadata();
    expect([format, size.width, exif ?? xmp ?? icc]).toEqual(['webp', Number(width), undefined]);
    expect(file.includes('Telefonex')).toBe(false);
  }
  const top = await sharp(bytes[160])
    .extract({ left: 150, top: 10, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(top[0]).toBeGreaterThan(200);
});

it.each([
  ['a transparent PNG', () => blank(200, 100, '#0000').png(), '-200x100.webp'],
  ['a grey PNG of 16 bits', () => blank(200, 100).toColourspace('grey16').png(), '-200x100.webp'],
  ['a CMYK JPEG', () => blank(200, 100).toColourspace('cmyk').jpeg(), '-200x100.webp'],
  ['an AVIF', () => blank(64, 64).avif({ effort: 0 }), '-64x64.webp'],
  ['a line', () => blank(6000, 1).png(), '-1440x1.webp'],
])('takes %s', async (_, make, ending) => {
  const prepared = await prepareUpload({ kind: 'picture', bytes: await make().toBuffer() });
  expect(prepared.ending).toBe(ending);
});

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>1</script></svg>';

it.each([
  ['picture', 'an SVG', () => SVG, 'nie jest obrazem'],
  ['picture', 'a page', () => '<html><script>1</script>', 'nie jest obrazem'],
  ['picture', 'nothing', () => '', 'nie jest obrazem'],
  ['picture', 'a PDF', pdf, 'nie jest obrazem'],
  [
    'picture',
    'half a photograph',
    async () => (await phonePhoto()).subarray(0, 2500),
    'uszkodzony',
  ],
  ['picture', 'a HEIC', () => '\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'HEIC'],
  ['picture', 'too many pixels', () => blank(8200, 8200).jpeg().toBuffer(), '65 megapikseli'],
  ['pdf', 'a page that begins like one', () => '%PDF-1.7\n<script>1</script>\n%%EOF', 'nie jest'],
  ['pdf', 'a photograph', phonePhoto, 'nie jest'],
  ['pdf', 'half a document', () => pdf().subarray(0, -20), 'uszkodzony'],
])('refuses as a %s %s', async (kind, _, make, words) => {
  const { refusal } = await prepareUpload({ kind, bytes: Buffer.from(await make()) });
  expect(refusal).toContain(words);
});

it('keeps a PDF byte for byte, also one that a scanner has padded', async () => {
  for (const bytes of [pdf(), Buffer.concat([pdf(), Buffer.alloc(4096)])])
    expect((await prepareUpload({ kind: 'pdf', bytes })).bytes.whole.equals(bytes)).toBe(true);
});
