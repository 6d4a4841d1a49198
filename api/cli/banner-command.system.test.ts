import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ownMongod, SLOW_POLL } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { docSnippets } from '#testing/browser/doc-snippets';

const [SAMPLE] = docSnippets('reference/banner', 'The configuration');

async function startShop(env = {}) {
  const product = await startProduct({ env });
  onTestFinished(product.stop);
  await product.cli(['partner', 'add', 'sklep', '--origin', 'https://*.sklep.example']);
  const file = join(temporaryFolder(), 'banner.json');
  const publish = (content) => {
    writeFileSync(file, content);
    return product.cli(['banner', 'publish', 'sklep', '--file', file, '--json']);
  };
  return { ...product, publish };
}

const read = async (url) => {
  const response = await fetch(url);
  return {
    status: response.status,
    text: await response.text(),
    cache: response.headers.get('Cache-Control'),
  };
};

it("publishes the manual's sample, goes back to it, and serves each version at one address", async () => {
  const { publish, cli } = await startShop();
  const first = JSON.parse((await publish(`\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`)).stdout);
  const second = JSON.parse((await publish(SAMPLE.replace('Ciasteczka', 'Pierniki'))).stdout);
  expect([first.version, second]).toEqual([1, { script: first.script, version: 2 }]);
  await expect
    .poll(() => read(first.script))
    .toMatchObject({ text: expect.stringContaining('Pierniki'), cache: 'public, max-age=240' });

  const shown = (await cli(['banner', 'show', 'sklep', '--version', '1'])).stdout;
  expect(JSON.parse(shown)).toEqual(JSON.parse(SAMPLE));
  expect(JSON.parse((await publish(shown)).stdout).version).toBe(3);
  await expect.poll(async () => (await read(first.script)).text).toContain('Ciasteczka');
  await cli(['partner', 'remove', 'sklep']);
  await expect.poll(async () => (await read(first.script)).status).toBe(404);
});

it('names the cause of a file that it cannot publish', { tags: 'release' }, async () => {
  const { publish, cli } = await startShop();
  const sample = JSON.parse(SAMPLE);
  const wordy = { ...sample.services[3], cookies: Array(30).fill({ name: 'a'.repeat(150) }) };
  const services = Array.from({ length: 50 }, (_, index) => ({ ...wordy, id: `czat-${index}` }));
  const files = [
    [
      SAMPLE.replace('"functional"', '"funkcjonalne"'),
      'services[3].category: must be one of: necessary, functional, analytics, marketing (line 16)',
    ],
    [SAMPLE.replace('"name": "Czat",', ''), 'services[3].name: is required (line 12)'],
    [SAMPLE.replace('"youtube",', '"youtube"'), 'is not JSON: comma expected (line 12)'],
    [SAMPLE.replace('"consentMode"', '"services"'), 'services: is given twice (line 8)'],
    ['['.repeat(50_000), 'is nested too deeply (line 1)'],
    [JSON.stringify({ ...sample, services }), 'is over the limit of 120 kB'],
    [`[${'{},'.repeat(2_000_000)}{}]`, 'is over the limit of 120 kB'],
    [Buffer.from(`\ufeff${SAMPLE}`, 'utf16le'), 'is not in UTF-8'],
  ];
  for (const [content, cause] of files) {
    expect(await publish(content)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
  expect((await cli(['banner', 'show', 'sklep'])).stderr).toContain('has no banner yet');
});

it(
  'serves the script and its wording with the database down, also after a restart',
  { tags: 'release' },
  async () => {
    const mongod = await ownMongod();
    await mongod.start();
    const DATA_DIR = temporaryFolder();
    const shop = await startShop({ MONGODB_URI: `mongodb://${mongod.host}`, DATA_DIR });
    const { script } = JSON.parse((await shop.publish(SAMPLE)).stdout);
    // Nobody has asked for it yet.
    await expect
      .poll(() => existsSync(join(DATA_DIR, 'published-banners.json')), SLOW_POLL)
      .toBe(true);
    await mongod.kill();

    async function expectServed() {
      expect(await read(script)).toMatchObject({
        status: 200,
        text: expect.stringContaining('Chat with support'),
      });
    }
    await expectServed();
    await shop.stop();
    const restarted = await startProduct({ env: shop.env });
    onTestFinished(restarted.stop);
    await expectServed();
  },
);
