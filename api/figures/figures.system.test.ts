import { expect, it } from 'vitest';
import { message, startWithMessages } from '#testing/api/backup-rig';
import { hoursAgo, logIn, PASSWORD } from '#testing/api/staff-app';

const old = (service) => message({ createdAt: hoursAgo(72), contact: { service } });

it('after a restore under a running server, the figures count what it added', async () => {
  const { cli, file, messages, url, database } = await startWithMessages([old('nis2')]);
  await cli(['user', 'add', 'anna', '--password-stdin'], { input: PASSWORD });
  const services = async () => (await (await logIn(url, 'anna')).get('/overview')).body.services;
  await cli(['backup', file]);
  await messages.deleteMany({});
  await messages.insertOne(old('rodo'), { ignoreUndefined: true });
  await database.figureCheckpoints.deleteMany();
  expect(await services()).toMatchObject([{ service: 'rodo', count: 1 }]);

  expect((await cli(['restore', file, '--yes'])).code).toBe(0);
  expect((await services()).map(({ service, count }) => [service, count]).sort()).toEqual([
    ['nis2', 1],
    ['rodo', 1],
  ]);
});
