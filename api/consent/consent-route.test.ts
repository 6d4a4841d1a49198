import { afterAll, beforeAll, expect, it } from 'vitest';
import { addPartner } from '../partners/partners';
import { addMonths } from '#platform/time';
import { startTestApp } from '#testing/api/test-app';

const Origin = 'https://izba.example';
const categories = { necessary: true, functional: true, analytics: false, marketing: false };
const receipt = {
  id: 'V1StGXR8_Z5jdHi6B-myT',
  categories,
  revision: 2,
  gpc: true,
  timestamp: '2026-03-01T10:00:00.000Z',
};

let app;
beforeAll(async () => {
  app = await startTestApp();
  await addPartner(app.database, 'Izba', [Origin]);
});
afterAll(() => app.stop());

it('stores a receipt once, for 24 months, with nothing about the visitor', async () => {
  const first = await app.post('/api/consent', { ...receipt, email: 'a@b.pl' }, { Origin });
  const repeat = await app.post('/api/consent', { ...receipt, revision: 3 }, { Origin });
  expect([first.status, repeat.status]).toEqual([201, 201]);
  const stored = await app.database.consentReceipts.find().toArray();
  expect(stored).toEqual([
    {
      _id: receipt.id,
      categories,
      revision: 2,
      gpc: true,
      timestamp: new Date(receipt.timestamp),
      origin: Origin,
      partner: 'Izba',
      createdAt: expect.any(Date),
      expiresAt: addMonths(stored[0].createdAt, 24),
    },
  ]);
});

it.each([
  ['id', 'short'],
  ['categories', null],
  ['revision', 1.5],
  ['gpc', 'yes'],
  ['timestamp', '2026-02-31T10:00:00Z'],
])('refuses a bad %s', async (field, value) => {
  const response = await app.post('/api/consent', { ...receipt, [field]: value });
  expect([response.status, Object.keys((await response.json()).errors)]).toEqual([400, [field]]);
});

it('refuses an unregistered origin', async () => {
  expect((await app.post('/api/consent', receipt, { Origin: 'https://a.example' })).status).toBe(
    403,
  );
});
