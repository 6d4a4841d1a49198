/** @module-tag release */
import { expect, test } from 'vitest';
import { codeOf, enrol } from '#testing/api/authenticator';
import { startWithMessages } from '#testing/api/backup-rig';
import { logIn, PASSWORD, staffClient } from '#testing/api/staff-app';

test('a restore keeps accounts and their second factors, but revives no used link', async () => {
  const { url, cli, file, db } = await startWithMessages();
  await cli(['user', 'add', 'anna', '--password-stdin'], { input: PASSWORD });
  const { client, key } = await enrol(url, await logIn(url, 'anna'));
  const profile = { fullName: 'Anna Próbna', email: '', signature: { pl: 'Anna', en: 'Ann' } };
  await client.put('/account', profile);
  const invitation = { username: 'ola', role: 'marketing', password: PASSWORD };
  const token = new URL((await client.post('/accounts', invitation)).body.url).hash.slice(1);
  const useLink = () =>
    staffClient(url).post('/password-link/use', { token, newPassword: PASSWORD });

  await cli(['backup', file]);
  expect((await useLink()).status).toBe(204);
  await db.collection('users').deleteMany({});
  expect((await cli(['restore', file, '--yes'])).code).toBe(0);

  expect((await useLink()).status).toBe(404);
  await expect(logIn(url, 'anna')).rejects.toThrow('401');
  const anna = await logIn(url, 'anna', PASSWORD, codeOf(key, 1));
  expect((await anna.get('/account')).body).toMatchObject(profile);
  expect((await anna.get('/accounts')).body.accounts[1]).toMatchObject({ role: 'marketing' });
});
