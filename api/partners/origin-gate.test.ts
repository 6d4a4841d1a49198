import { afterAll, beforeAll, expect, it } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { startTestApp } from '#testing/api/test-app';
import { partnerChanges } from '../staff/partner-changes';
import { addPartner, listPartners, removePartnerOrigin } from './partners';
import { listRefusedOrigins, MAX_REFUSED_ORIGINS } from './refused-origins';

let app;
beforeAll(async () => void (app = await startTestApp({ PUBLIC_URL: 'https://reduta.example' })));
afterAll(() => app.stop());

const sendFrom = (Origin, body = enquiry()) => app.post('/api/contact', body, { Origin });
const statusFrom = (origin) => async () => (await sendFrom(origin)).status;
const refused = async () => (await listRefusedOrigins(app.database)).map(({ _id }) => _id);

it('needs no registration for our own site', async () => {
  for (const headers of [
    {},
    { Origin: 'https://reduta.example' },
    { Origin: 'null', 'Sec-Fetch-Site': 'same-origin' },
    { Origin: app.url },
  ]) {
    expect((await app.post('/api/contact', enquiry(), headers)).status).toBe(201);
  }
  expect(await app.database.messages.distinct('source.origin')).toEqual(['https://reduta.example']);
});

it('lets a refused page read why, and admits it while it is registered', async () => {
  const origin = 'https://sklep.example.com';
  const preflight = await fetch(`${app.url}/api/contact`, {
    method: 'OPTIONS',
    headers: {
      Origin: origin,
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'content-type,idempotency-key',
    },
  });
  expect(preflight.headers.get('Access-Control-Allow-Headers')).toContain('idempotency-key');
  const response = await sendFrom(origin);
  expect([response.status, (await response.json()).code]).toEqual([403, 'origin_not_registered']);
  expect(response.headers.get('Access-Control-Allow-Origin')).toBe(origin);
  expect(response.headers.has('Access-Control-Allow-Credentials')).toBe(false);
  expect(await refused()).toContain(origin);

  await addPartner(app.database, 'Sklep', ['*.example.com']);
  expect(await refused()).not.toContain(origin);
  await expect.poll(statusFrom(origin)).toBe(201);
  expect(
    await app.database.messages.countDocuments({
      'source.origin': origin,
      'source.partner': 'Sklep',
    }),
  ).toBe(1);

  await partnerChanges(app, 'anna').remove(' SKLEP ');
  await expect.poll(statusFrom(origin)).toBe(403);
});

it('gives each origin to one partner', async () => {
  const { database } = app;
  await addPartner(database, 'Izba', ['izba.example']);
  await addPartner(database, 'izba', ['https://IZBA.example/', 'www.izba.example']);
  await expect(addPartner(database, 'Inna', ['izba.example'])).rejects.toThrow('belongs to Izba');
  await expect(addPartner(database, ' ', ['inna.example'])).rejects.toThrow('name');
  expect(await listPartners(database)).toMatchObject([
    { name: 'Izba', origins: ['https://izba.example', 'https://www.izba.example'] },
  ]);
  await expect(removePartnerOrigin(database, 'Izba', 'https://other.example')).rejects.toThrow(
    'No partner Izba has',
  );
  await removePartnerOrigin(database, 'Izba', 'https://izba.example');
  await expect(removePartnerOrigin(database, 'Izba', 'https://www.izba.example')).rejects.toThrow(
    'only',
  );
  await partnerChanges(app, 'anna').remove('Izba');
  expect(await listPartners(database)).toEqual([]);
});

it('keeps a bounded list of refusals, and only of real origins', async () => {
  for (let n = 0; n < MAX_REFUSED_ORIGINS + 5; n++) await sendFrom(`https://site${n}.example`);
  expect([await statusFrom('null')(), await statusFrom('<b>')()]).toEqual([403, 403]);
  expect(await app.database.refusedOrigins.countDocuments()).toBe(MAX_REFUSED_ORIGINS);
  expect((await refused()).join()).not.toMatch(/null|<|site0\./);
});

it('tells any page whom to call, but opens no other route to it', async () => {
  const headers = { Origin: 'https://stranger.example' };
  const config = await fetch(`${app.url}/api/widget-config`, { headers });
  expect(config.headers.get('Access-Control-Allow-Origin')).toBe(headers.Origin);
  expect(await config.json()).toMatchObject({
    phone: app.config.company.phone,
    policyUrl: 'https://reduta.example/polityka-prywatnosci',
  });
  const panel = await fetch(`${app.url}/api/panel/messages`, { headers });
  expect(panel.headers.has('Access-Control-Allow-Origin')).toBe(false);
});
