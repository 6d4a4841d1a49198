import { once } from 'node:events';
import Koa from 'koa';
import { expect, it, onTestFinished, vi } from 'vitest';
import { expandConfig } from '../banners/expand-config';
import * as compression from '#platform/compress';
import { createResource } from './resource';
import { serveSiteBanners } from './site-banners';

it('serves a script again after its compression failed once', async () => {
  const banner = expandConfig({ controller: 'Sklep', policyUrl: 'https://sklep.example/' });
  const find = async () => ({ _id: 'one', partnerId: 'sklep', version: 1, banner, dropped: [] });
  const code = createResource({ bodies: { identity: Buffer.from('') }, type: '', headers: {} });
  const serve = serveSiteBanners('', { byKey: find }, { file: async () => code });
  const server = new Koa().use(serve).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/embed/banner/0123456789ab.js`;
  vi.spyOn(compression, 'compress').mockRejectedValueOnce(new Error('Out of memory'));

  expect([(await fetch(url)).status, (await fetch(url)).status]).toEqual([503, 200]);
});
