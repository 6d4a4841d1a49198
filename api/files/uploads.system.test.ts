import { once } from 'node:events';
import { request } from 'node:http';
import sharp from 'sharp';
import { expect, it, onTestFinished } from 'vitest';
import { startProduct } from '#testing/api/product';
import { noteFields, phonePhoto, upload } from '#testing/api/proof';
import { addStaffTo } from '#testing/api/staff-app';
import { samplePdf } from '../ops/demo/demo-pictures';

it('takes real files and refuses the rest unread, under a 256 MB heap', async () => {
  const product = await startProduct({ env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  onTestFinished(product.stop);
  const { url } = product;
  const anna = await addStaffTo(product, 'anna');
  const start = (headers) =>
    request(`${url}/api/panel/files?kind=picture`, {
      method: 'POST',
      headers: { 'X-Reduta-Panel': '1', cookie: anna.cookie, ...headers },
    });
  async function refusal(headers, send) {
    const sending = start(headers);
    send(sending);
    const [response] = await once(sending, 'response');
    sending.on('error', () => undefined);
    const { message } = JSON.parse(await response.toArray());
    sending.destroy();
    return [response.statusCode, message];
  }
  const tooLarge = [413, expect.stringContaining('20 MB')];
  const stalled = [1, 2].map(() => start({ 'Content-Length': 100 }));
  for (const sending of stalled) sending.on('error', () => undefined).write('a');
  await anna.get('/session');
  const headersAlone = (sending) => sending.flushHeaders();
  expect(await refusal({ 'Content-Length': 2e9 }, headersAlone)).toEqual(tooLarge);
  expect(stalled.map(({ destroyed }) => destroyed)).toEqual([false, false]);
  for (const sending of stalled) sending.destroy();
  const unending = (sending) => sending.write(Buffer.alloc(20 * 2 ** 20 + 1));
  expect(await refusal({}, unending)).toEqual(tooLarge);

  const [junk, pdf, photo] = await Promise.all([
    upload(url, anna.cookie, 'pdf', Buffer.from('%PDF-1.7\n'.padEnd(9e6, '1 0 obj [[[[ '))),
    upload(url, anna.cookie, 'pdf', samplePdf().bytes),
    upload(url, anna.cookie, 'picture', await phonePhoto(2000, 1500)),
  ]);
  expect([junk.status, pdf.status, photo.status]).toEqual([415, 201, 201]);

  await anna.put('/news/a', noteFields('a', {}, { body: `![Opis](/pliki/${photo.name})` }));
  const page = await (await fetch(`${url}/aktualnosci/a`)).text();
  const widthAt = async (address) =>
    (await sharp(await (await fetch(new URL(address, url))).arrayBuffer()).metadata()).width;
  expect(await widthAt(/\/pliki\/\S+(?= 320w)/.exec(page)[0])).toBe(320);
  expect(await widthAt(/og:image" content="(.*?)"/.exec(page)[1])).toBe(1200);
});
