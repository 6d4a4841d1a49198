import { afterAll, beforeAll, expect, it } from 'vitest';
import { startStaffApp } from '#testing/api/staff-app';
import { applyBannerRetention } from '../banners/versions';
import { addPartner, listPartnerIds } from '../partners/partners';
import { addMonths } from '#platform/time';

const CONFIG = { controller: 'Sklep', policyUrl: 'https://sklep.example/cookies' };

let app;
let partners = 0;
beforeAll(async () => {
  app = await startStaffApp();
});
afterAll(() => app.stop());

async function newPartner() {
  const partner = `Sklep ${++partners}`;
  const register = () => addPartner(app.database, partner, [`https://sklep${partners}.example`]);
  await register();
  return {
    partner,
    register,
    publish: (controller, basedOn) =>
      app.anna.post('/banner/publish', { partner, config: { ...CONFIG, controller }, basedOn }),
    read: async () => (await app.anna.get(`/banner?${new URLSearchParams({ partner })}`)).body,
  };
}

it('publishes once for a double click, and never over a version that its author has not seen', async () => {
  const { publish, read, partner } = await newPartner();
  const clicks = await Promise.all([publish('A', 0), publish('A', 0)]);
  expect([...clicks, await publish('A', 1)].map(({ body }) => body.version)).toEqual([1, 1, 1]);

  const rivals = await Promise.all([publish('B', 1), publish('C', 1)]);
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await read()).versions).toMatchObject([
    { version: 2, publishedBy: 'anna' },
    { version: 1 },
  ]);
  expect(
    await app.database.auditLog.countDocuments({ action: 'publish_banner', subject: partner }),
  ).toBe(2);
});

it('never lowers the revision, which would bring back consents that it has voided', async () => {
  const { partner, publish, read } = await newPartner();
  await app.anna.post('/banner/publish', {
    partner,
    config: { ...CONFIG, revision: 2 },
    basedOn: 0,
  });
  await publish('Dawny', 1);

  expect((await read()).versions[0].config).toMatchObject({ controller: 'Dawny', revision: 2 });
});

it("does not let one editor save over, or discard, another's draft that it has not seen", async () => {
  const { partner, read } = await newPartner();
  const save = async (editor, controller, seen = null) =>
    (
      await app.anna.put('/banner/draft', {
        partner,
        config: controller && { ...CONFIG, controller },
        basedOn: 0,
        editor,
        seen,
      })
    ).status;
  expect([
    await save('one', 'A'),
    await save('one', 'AA'),
    await save('two', 'B'),
    await save('two', null),
  ]).toEqual([204, 204, 409, 204]);
  const { draft } = await read();
  expect(draft.config.controller).toBe('AA');

  expect([
    await save('two', 'B', draft.seen),
    await save('one', 'AAA'),
    await save('two', null),
  ]).toEqual([204, 409, 204]);
});

it('refuses a bad configuration in Polish, by its field', async () => {
  const { publish, read } = await newPartner();
  expect(await publish('', 0)).toMatchObject({
    status: 400,
    body: { errors: { controller: 'To pole jest wymagane.' } },
  });
  expect((await read()).versions).toEqual([]);
});

it('keeps a draft that is wrong, but none that the editor could not open', async () => {
  const { partner, read } = await newPartner();
  const save = (config) =>
    app.anna.put('/banner/draft', { partner, config, basedOn: 0, editor: 'one', seen: null });
  const config = { controller: '', policyUrl: 'nie adres' };
  expect((await save(config)).status).toBe(204);
  expect((await save({ ...config, services: [null] })).status).toBe(400);
  expect((await read()).draft).toMatchObject({ config, basedOn: 0 });

  await save(null);
  expect((await read()).draft).toBeNull();
});

const manyKeys = Object.fromEntries(Array.from({ length: 9000 }, (_, index) => [`k${index}`, 0]));

it.each([
  ['deep nesting', 400, { notes: JSON.parse('['.repeat(100) + ']'.repeat(100)) }],
  ['a long list of faults', 400, { services: Array(59_000).fill(0) }],
  ['many unknown fields', 400, { colors: manyKeys }],
  ['a long unknown field', 400, { colors: { ['k'.repeat(100_000)]: 0 } }],
  ['a little too much', 413, { controller: 'ż'.repeat(61_000) }],
  ['far too much', 413, { controller: 'a'.repeat(240_000) }],
])('refuses %s in a few words, wherever a configuration is sent', async (_name, status, fields) => {
  const { partner } = await newPartner();
  const config = { ...CONFIG, ...fields };
  const sent = { partner, config, basedOn: 0, editor: 'one', seen: null };
  for (const answer of [
    await app.anna.put('/banner/draft', sent),
    await app.anna.post('/banner/preview', sent),
    await app.anna.post('/banner/publish', sent),
  ]) {
    expect(answer.status).toBe(status);
    expect(JSON.stringify(answer.body).length).toBeLessThan(3000);
    expect(answer.body.message.includes('120 kB')).toBe(status === 413);
  }
});

it('keeps the script and the versions through a rename', async () => {
  const { partner, publish, read } = await newPartner();
  await publish('A', 0);
  const before = await read();
  await app.anna.post('/partners/rename', { name: partner, newName: 'Nowa nazwa' });

  expect(await read()).toEqual({ ...before, partner: 'Nowa nazwa' });
});

it("keeps a removed partner's versions as long as receipts, and for good if it returns", async () => {
  const { partner, publish, register } = await newPartner();
  await publish('A', 0);
  await app.anna.put('/banner/draft', {
    partner,
    config: CONFIG,
    basedOn: 1,
    editor: 'one',
    seen: null,
  });
  expect(await app.database.bannerDrafts.countDocuments()).toBe(1);
  const tidy = async () => {
    await applyBannerRetention(app.database, await listPartnerIds(app.database));
    return app.database.bannerVersions.findOne({ partnerId: partner.toLowerCase() });
  };
  const earliest = addMonths(new Date(), 24);
  await app.anna.post('/partners/remove', { name: partner });

  expect((await tidy()).expiresAt.getTime()).toBeGreaterThanOrEqual(earliest.getTime());
  expect(await app.database.bannerDrafts.countDocuments()).toBe(0);
  await register();
  expect(await tidy()).not.toHaveProperty('expiresAt');
});
