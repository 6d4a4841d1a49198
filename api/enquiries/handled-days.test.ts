import { expect, it, onTestFinished } from 'vitest';
import { openStore } from '#testing/api/backup-rig';
import { startStaffApp } from '#testing/api/staff-app';
import { DAY, fromNow } from '#platform/time';
import { applyHandledDays, confirmShortening, findShortening } from './handled-days';
import { setStatus } from './status';

const closed = (daysAgo, keptFor, fields = {}) => ({
  status: 'done',
  deliveries: {},
  createdAt: fromNow(-daysAgo * DAY),
  doneAt: fromNow(-daysAgo * DAY),
  expiresAt: fromNow((keptFor - daysAgo) * DAY),
  ...fields,
});
const daysLeft = async ({ messages }) =>
  (await messages.find().sort({ createdAt: 1 }).toArray()).map(({ expiresAt }) =>
    Math.round((expiresAt - Date.now()) / DAY),
  );

async function keptFor700Days() {
  const store = await openStore({ RETENTION_HANDLED_DAYS: '700' });
  await applyHandledDays(store);
  await store.add(closed(300, 700));
  await store.add(closed(100, 700));
  return { ...store, forgetful: store.under({ RETENTION_HANDLED_DAYS: '' }) };
}

it('deletes nothing under a shorter period, and raises an alarm until the setting is back', async () => {
  const { database, forgetful, alarms, add } = await keptFor700Days();
  await applyHandledDays(forgetful);
  await setStatus(forgetful, (await add())._id, 'done');

  expect(await daysLeft(database)).toEqual([400, 600, 700]);
  expect(await alarms(forgetful)).toEqual([
    { kind: 'unconfirmed_retention', fromDays: 700, toDays: 180, affected: 3, dueNow: 1 },
  ]);
  expect(await alarms()).toEqual([]);
});

it('applies a longer period by itself, and a shorter one that touches no message', async () => {
  const store = await openStore();
  await applyHandledDays(store);
  const shorter = store.under({ RETENTION_HANDLED_DAYS: '30' });
  await applyHandledDays(shorter);
  await store.add(closed(20, 40, { workedAt: fromNow(-10 * DAY) }));
  await setStatus(shorter, (await store.add())._id, 'done');
  expect([await daysLeft(store.database), await store.alarms(shorter)]).toEqual([[20, 30], []]);

  await applyHandledDays(store.under({ RETENTION_HANDLED_DAYS: '90' }));
  expect(await daysLeft(store.database)).toEqual([80, 90]);
});

it('does not let a forgotten setting delete what a restore brings', async () => {
  const { database, forgetful, alarms, ...store } = await keptFor700Days();
  const path = await store.backUp();
  await store.lose();
  await applyHandledDays(forgetful);
  await store.restore(path, forgetful);
  await applyHandledDays(forgetful);

  expect(await daysLeft(database)).toEqual([400, 600]);
  expect(await alarms(forgetful)).toMatchObject([{ fromDays: 700, dueNow: 1 }]);
});

it('restores a message that a longer period has kept past the date in its backup', async () => {
  const store = await openStore();
  await store.database.messages.dropIndex('expiresAt_1');
  await store.add(closed(181, 180));
  const path = await store.backUp();
  await store.lose();
  await store.restore(path, store.under({ RETENTION_HANDLED_DAYS: '200' }));
  expect(await daysLeft(store.database)).toEqual([19]);
});

it('restores nothing that a confirmed period has deleted', async () => {
  const { database, forgetful, alarms, ...store } = await keptFor700Days();
  const path = await store.backUp();
  await confirmShortening(forgetful, await findShortening(forgetful), 'anna');
  await store.lose();
  await store.restore(path, forgetful);
  expect([await daysLeft(database), await alarms(forgetful)]).toEqual([[80], []]);
});

it('lets an admin confirm a shorter period, but only with the count that they saw', async () => {
  const app = await startStaffApp();
  onTestFinished(app.stop);
  const { database, anna } = app;
  await expect.poll(() => database.meta.findOne({ _id: 'retention' })).toBeTruthy();
  await database.meta.updateOne({ _id: 'retention' }, { $set: { handledDays: 700 } });
  await app.addMessage(closed(300, 700));
  await app.addMessage(closed(100, 700));
  const confirm = async (dueNow) =>
    (await anna.post('/retention/confirm', { toDays: 180, dueNow })).status;

  expect([await confirm(0), await daysLeft(database)]).toEqual([409, [400, 600]]);
  expect([await confirm(1), await confirm(1)]).toEqual([204, 204]);
  expect((await daysLeft(database)).filter((days) => days > 0)).toEqual([80]);
  expect((await anna.get('/storage')).body).toMatchObject({ handledDays: 180, shortening: null });
  expect((await anna.get('/audit')).body.entries).toMatchObject([
    { action: 'shorten_retention', actor: 'anna', count: 2 },
  ]);
});
