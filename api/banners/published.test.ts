import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startStaffApp } from '#testing/api/staff-app';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { createPublishedBanners } from './published';
import { bannerKey, scriptData } from './script-data';
import { insertVersion } from './versions';

let app;
beforeAll(async () => {
  app = await startStaffApp();
});
afterAll(() => app.stop());

const service = (id, category, cookies, hosts = []) => {
  return { id, name: id, provider: id, category, purpose: { pl: id }, cookies, hosts };
};

/** Stores a version with each list of services, unchecked, and gives what a restarted server serves. */
async function servedAfter(partnerId, ...lists) {
  const dataDir = temporaryFolder();
  const copy = join(dataDir, 'published-banners.json');
  for (const [index, services] of lists.entries()) {
    const config = { controller: 'Sklep', policyUrl: 'https://sklep.example/', services };
    const fields = { partnerId, version: index + 1, config, publishedBy: 'anna' };
    const stored = await insertVersion(app.database, fields);
    // The copy as an earlier release left it.
    writeFileSync(copy, JSON.stringify([stored]));
  }
  const platform = { config: { dataDir }, database: app.database, log: console };
  const banners = createPublishedBanners(platform, async () => [partnerId]);
  await banners.refresh();
  await expect.poll(() => readFileSync(copy, 'utf8')).toContain('"dropped"');
  return scriptData(await banners.byKey(bannerKey(partnerId)));
}

it('enforces an earlier version as it was meant, with the cookies that the catalogue knows today', async () => {
  const cookies = [{ name: '_ga_#' }, { name: '#' }, { name: 'id', domain: 'sklep.example' }];
  const { services } = await servedAfter('stary', [
    service('licznik', 'analytics', cookies, ['licznik.example/*']),
    service('tawk-to', 'functional', [{ name: 'tawk_uuid_*' }]),
  ]);

  expect(services).toMatchObject([
    {
      hosts: ['licznik.example'],
      cookies: ['_ga_*', '#'],
      domainCookies: [{ name: 'id', domain: 'sklep.example' }],
    },
    { cookies: expect.arrayContaining(['tawk_uuid_*', 'twk_uuid_*']) },
  ]);
});

it('names the cookies of dropped services as last described, unless those were necessary', async () => {
  const chat = (name) => service('czat', 'functional', [{ name }]);
  const login = (category) => service('konto', category, [{ name: 'sesja' }]);
  const { dropped } = await servedAfter(
    'zmienny',
    [chat('pomylka'), login('functional'), 'hotjar'],
    [chat('czat_id'), login('necessary')],
    [],
    ['hotjar'],
  );

  expect(dropped).toEqual([{ cookies: ['czat_id'] }]);
});
