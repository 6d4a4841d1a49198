import { expect, it, onTestFinished } from 'vitest';
import { message, startWithMessages } from '#testing/api/backup-rig';
import { ownMongod } from '#testing/api/own-mongod';
import { hoursAgo, logIn, PASSWORD, startStaffApp } from '#testing/api/staff-app';

const old = (service) => message({ createdAt: hoursAgo(72), contact: { service } });

it('after a restore under a running server, the figures count what it added', async () => {
  const { cli, file, messages, url } = await startWithMessages([old('nis2')]);
  await cli(['user', 'add', 'anna', '--password-stdin'], { input: PASSWORD });
  const services = async () => (await (await logIn(url, 'anna')).get('/overview')).body.services;
  await services();
  await cli(['backup', file]);
  await messages.deleteMany({});
  await messages.insertOne(old('rodo'), { ignoreUndefined: true });
  expect(await services()).toMatchObject([{ service: 'rodo', count: 1 }]);

  expect((await cli(['restore', file, '--yes'])).code).toBe(0);
  expect((await services()).map(({ service, count }) => [service, count]).sort()).toEqual([
    ['nis2', 1],
    ['rodo', 1],
  ]);
});

it('an erasure just before the database is killed shows, and so does the next', async () => {
  const mongod = await ownMongod();
  await mongod.start();
  const app = await startStaffApp({ MONGODB_URI: `mongodb://${mongod.host}/figures` });
  onTestFinished(() => app.stop());
  const { messages, db } = app.database;
  const total = async () => (await app.anna.get('/overview')).body.total;
  await messages.insertMany([old('nis2'), old('nis2'), old('rodo')]);
  expect(await total()).toBe(3);
  // MongoDB saves its own count only now and then, so it comes back from the kill with this one.
  await db.admin().command({ fsync: 1 });

  await messages.deleteOne({});
  await mongod.kill();
  await mongod.start();
  await expect.poll(total, { timeout: 30_000 }).toBe(2);
  await messages.deleteOne({});
  expect(await total()).toBe(1);
});
