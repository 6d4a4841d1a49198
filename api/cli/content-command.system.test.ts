import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ownMongod } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';
import { addStaffTo } from '#testing/api/staff-app';
import { temporaryFolder } from '#testing/api/temporary-folder';

async function start(env = {}) {
  const product = await startProduct({ env });
  onTestFinished(product.stop);
  return product;
}

const read = async ({ url }, path = '/') => (await fetch(url + path)).text();
const imageOf = async ({ url }) => (await fetch(`${url}/og/home.png`)).headers.get('ETag');

function importing(product, file) {
  const path = join(temporaryFolder(), 'teksty.json');
  writeFileSync(path, typeof file === 'string' ? file : JSON.stringify(file));
  return product.cli(['content', 'import', path]);
}

const TITLE = { texts: { pl: { 'home.seo.title': 'Nowy tytuł' } } };

it('publishes a file as one version on every server, with its sharing image, and a backup holds it', async () => {
  const first = await start();
  const [second, fresh] = await Promise.all([
    start({ MONGODB_URI: first.env.MONGODB_URI }),
    start(),
  ]);
  const image = await imageOf(second);
  const file = JSON.parse((await first.cli(['content', 'export'])).stdout);
  expect(Object.keys(file)).toEqual(['texts', 'hidden']);
  file.texts.pl['home.seo.title'] = 'Nowy tytuł';
  file.hidden.push('training.benefits');

  // As Notepad saves it.
  const saved = `\ufeff${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}`;
  expect((await importing(first, saved)).stdout).toContain('Published 2 change(s)');
  expect((await importing(first, saved)).stdout).toContain('Nothing differs');
  for (const server of [first, second])
    await expect.poll(() => read(server)).toContain('<title>Nowy tytuł');
  expect(await read(second, '/en/services/training')).not.toContain('600%');
  expect(await imageOf(second)).not.toBe(image);

  const refused = await importing(first, {
    texts: { en: { 'home.hero.title': '', 'home.hero.label': 'Fine' } },
  });
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('home.hero.title (en): It must not be empty'),
  });
  expect((await importing(first, '{"texts": {\n"pl": {,}}}')).stderr).toContain('line 2');
  expect(await first.database.contentVersions.countDocuments()).toBe(1);

  const anna = await addStaffTo(first, 'anna');
  const { draft } = (
    await anna.put('/content/draft', {
      changes: [{ slot: 'pl:home.seo.title', value: 'Ze szkicu' }],
    })
  ).body;
  expect(
    (await importing(first, { texts: { pl: { 'home.seo.title': 'Nowy tytuł 2' } } })).stdout,
  ).toMatch(/draft.*home\.seo\.title/s);
  expect((await anna.post('/content/publish', { revision: draft.revision })).status).toBe(409);

  const backup = join(temporaryFolder(), 'backup.gz');
  await first.cli(['backup', backup]);
  await fresh.cli(['restore', backup]);
  await expect.poll(() => read(fresh)).toContain('<title>Nowy tytuł');

  await fresh.database.contentVersions.deleteMany();
  await importing(fresh, { texts: { pl: { 'home.hero.title': 'Po awarii' } } });
  expect((await fresh.cli(['restore', backup])).stdout).toContain('Historia');
});

it('serves edited pages with the database down, also after a restart', async () => {
  const mongod = await ownMongod();
  await mongod.start();
  const env = { MONGODB_URI: `mongodb://${mongod.host}/reduta`, DATA_DIR: temporaryFolder() };
  const product = await start(env);
  await importing(product, TITLE);
  await expect.poll(() => read(product)).toContain('<title>Nowy tytuł');
  await mongod.kill();
  expect(await read(product)).toContain('<title>Nowy tytuł');
  await product.stop();
  expect(await read(await start(env))).toContain('<title>Nowy tytuł');
});
