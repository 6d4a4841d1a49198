import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromPartner, hoursAgo, startStaffApp } from '#testing/api/staff-app';

let app;

beforeAll(async () => void (app = await startStaffApp()));
afterAll(() => app.stop());

const add = (name, origin) => app.anna.post('/partners/add-origin', { name, origin });
const remove = (name, origin) => app.anna.post('/partners/remove-origin', { name, origin });
const view = async () => (await app.anna.get('/partners')).body;
const toast = async (Origin, variant = 'destructive') =>
  (await app.post('/api/toasts', { variant }, Origin ? { Origin } : {})).status;

test('an origin is admitted once added, and refused once removed', async () => {
  await add('Biuro', ' Biuro.Example/kontakt/ ');
  await expect.poll(() => toast('https://biuro.example', 'default')).toBe(204);
  await add('Biuro', 'nowe.example');
  expect((await remove('Biuro', 'https://biuro.example')).status).toBe(204);
  await expect.poll(() => toast('https://biuro.example', 'default')).toBe(403);
  expect((await remove('Biuro', 'https://biuro.example')).status).toBe(404);

  expect((await remove('Biuro', 'nowe.example')).status).toBe(409);
  expect((await view()).partners).toMatchObject([{ origins: ['https://nowe.example'] }]);
  expect((await app.anna.post('/partners/remove', { name: 'biuro' })).status).toBe(204);
  expect((await view()).partners).toEqual([]);
  expect((await app.anna.post('/partners/remove', { name: 'biuro' })).status).toBe(404);
});

test('shows the last message, recent error toasts, and whose a refused origin may be', async () => {
  await add('Portal', 'https://www.portal.example');
  const createdAt = hoursAgo(3);
  await app.addMessage({ createdAt, ...fromPartner('Portal') });
  await app.addMessage({ createdAt: hoursAgo(1), status: 'spam', ...fromPartner('Portal') });
  await app.addMessage({ createdAt: hoursAgo(9), ...fromPartner('Portal') });
  await app.database.toastCounts.insertOne({
    _id: '2020-01-01 https://www.portal.example destructive',
    partner: 'Portal',
    variant: 'destructive',
    count: 50,
  });
  await expect.poll(() => toast('https://www.portal.example', 'default')).toBe(204);
  for (const host of ['www.portal', 'www.portal', 'portal', 'notportal']) {
    await toast(`https://${host}.example`);
  }
  await toast();

  const { partners, refusals, ownErrorToasts } = await view();
  expect(partners).toMatchObject([{ lastMessageAt: createdAt.toISOString(), errorToasts: 2 }]);
  expect(ownErrorToasts).toBe(1);
  const suspects = Object.fromEntries(refusals.map((r) => [r.origin, r.likelyPartner]));
  expect(suspects).toMatchObject({
    'https://portal.example': 'Portal',
    'https://notportal.example': null,
  });
});

test('says in Polish what is wrong with a name or an origin', async () => {
  await add('Pierwszy', 'zajety.example');
  expect((await add(' ', 'a.example')).body.errors.name).toContain('Nazwa partnera');
  expect((await add('Drugi', 'javascript:alert(1)')).body.errors.origin).toContain('Wpisz adres');
  expect((await add('Drugi', 'zajety.example')).body.message).toContain('Pierwszy');
});
