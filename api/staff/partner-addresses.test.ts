import { afterAll, beforeAll, expect, test } from 'vitest';
import { startStaffApp } from '#testing/api/staff-app';
import { addPartner, findPartnerByName } from '../partners/partners';

let app;
beforeAll(async () => void (app = await startStaffApp()));
afterAll(() => app.stop());

const change = (name, origin, newOrigin) =>
  app.anna.post('/partners/change-origin', { name, origin, newOrigin });
const originsOf = async (name) => (await findPartnerByName(app.database, name))?.origins;
const removalOf = async (name) => (await app.anna.get(`/partners/removal?name=${name}`)).body;

/** A partner with a published banner, a scan report and a weekly scan. */
async function busyPartner(name) {
  const url = `https://${name}.example/oferta?a=1`;
  await addPartner(app.database, name, [url]);
  const config = { controller: name, policyUrl: url };
  const published = await app.anna.post('/banner/publish', { partner: name, config, basedOn: 0 });
  expect(published.status).toBe(200);
  await app.anna.put('/scans/weekly', { partner: name, url });
  await app.database.scans.insertOne({ _id: name, partnerId: name, url, summary: {} });
}

test('the only address is changed in one step, and the banner and scans go on', async () => {
  await busyPartner('izba');
  expect((await change('Izba', 'izba.example', 'WWW.izba.example/')).status).toBe(204);

  expect(await originsOf('izba')).toEqual(['https://www.izba.example']);
  expect(await removalOf('izba')).toMatchObject({ banner: true, scanReports: 1, weeklyScan: true });
  expect(await app.database.scanSchedules.findOne({ _id: 'izba' })).toMatchObject({
    url: 'https://www.izba.example/oferta?a=1',
  });
  expect(await app.database.auditLog.countDocuments({ action: 'change_origin' })).toBe(1);
});

test('a change to a bad, taken or present address loses none', async () => {
  await addPartner(app.database, 'Cech', ['a.cech.example', 'b.cech.example']);
  await addPartner(app.database, 'Obcy', ['obcy.example']);
  const before = await originsOf('Cech');
  expect((await change('Cech', 'a.cech.example', 'nie adres')).body.errors).toHaveProperty(
    'newOrigin',
  );
  expect((await change('Cech', 'a.cech.example', 'obcy.example')).body.message).toContain('Obcy');
  expect((await change('Cech', 'a.cech.example', 'b.cech.example')).status).toBe(409);
  expect((await change('Cech', 'obcy.example', 'c.cech.example')).status).toBe(404);
  expect((await change('Cech', 'a.cech.example', 'a.cech.example')).status).toBe(204);
  expect(await originsOf('Cech')).toEqual(before);
});

test('of two addresses that are removed at once, one stays', async () => {
  const origins = ['a.klub.example', 'b.klub.example'];
  await addPartner(app.database, 'Klub', origins);
  const answers = await Promise.all(
    origins.map((origin) => app.anna.post('/partners/remove-origin', { name: 'Klub', origin })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect(await originsOf('Klub')).toHaveLength(1);
});

test('a removal deletes what it announced, and keeps the published versions', async () => {
  await busyPartner('sklep');
  await app.database.bannerDrafts.insertOne({ _id: 'sklep', config: '{}' });
  const announced = { banner: true, draft: true, scanReports: 1, weeklyScan: true };
  expect(await removalOf('sklep')).toEqual(announced);

  await app.anna.post('/partners/remove', { name: 'sklep' });
  await addPartner(app.database, 'sklep', ['sklep.example']);
  expect(await removalOf('sklep')).toEqual({
    banner: true,
    draft: false,
    scanReports: 0,
    weeklyScan: false,
  });
});
