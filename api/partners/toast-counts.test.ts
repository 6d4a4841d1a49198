import { expect, it, onTestFinished } from 'vitest';
import { startTestApp } from '#testing/api/test-app';

it('counts toasts by day, origin and variant, and keeps no text', async () => {
  const app = await startTestApp();
  onTestFinished(() => app.stop());
  const variants = ['default', ...Array(9).fill('destructive')];
  await Promise.all(variants.map((variant) => app.post('/api/toasts', { variant, title: 'Jan' })));
  const stranger = await app.post(
    '/api/toasts',
    { variant: 'default' },
    { Origin: 'https://a.example' },
  );
  expect(stranger.status).toBe(403);

  const counts = await app.database.toastCounts
    .find()
    .sort({ variant: 1 })
    .project({ _id: 0 })
    .toArray();
  const common = {
    day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    origin: app.url,
    partner: null,
    expiresAt: expect.any(Date),
  };
  expect(counts).toEqual([
    { ...common, variant: 'default', count: 1 },
    { ...common, variant: 'destructive', count: 9 },
  ]);
});
