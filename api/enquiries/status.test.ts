import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { useMessageStore } from '#testing/api/stored-message';
import { leaseNext } from '../delivery/lease';
import { addMonths, DAY, fromNow } from '#platform/time';
import { changeStatuses } from './edits';
import { setStatus } from './status';

const store = useMessageStore();
const daysLeft = ({ expiresAt }) => Math.round((expiresAt - Date.now()) / DAY);

it('sets the expiry that goes with each status', async () => {
  const { _id, expiresAt } = await store.add();
  const done = await setStatus(store, _id, 'done');
  expect(daysLeft(done)).toBe(180);
  expect(await setStatus(store, _id, 'done')).toEqual(done);
  expect(daysLeft(await setStatus(store, _id, 'spam'))).toBe(30);
  const reopened = await setStatus(store, _id, 'in_progress');
  expect([reopened.expiresAt, reopened.doneAt]).toEqual([expiresAt, undefined]);
  expect(await setStatus(store, 'missing', 'done')).toBeNull();
});

it('keeps nothing past 24 months', async () => {
  const { _id, createdAt } = await store.add({}, fromNow(-720 * DAY));
  expect((await setStatus(store, _id, 'done')).expiresAt).toEqual(addMonths(createdAt, 24));
  expect(addMonths(new Date('2028-02-29T12:00Z'), 24)).toEqual(new Date('2030-02-28T12:00Z'));
});

it('pauses deliveries while a message is spam, and repeats none that arrived', async () => {
  const { _id } = await store.add();
  await (await leaseNext(store.database, 'staff')).settle({ result: 'sent' });
  await setStatus(store, _id, 'spam');
  expect(await leaseNext(store.database, 'confirmation')).toBeUndefined();
  const { deliveries } = await setStatus(store, _id, 'new', 'spam');
  expect(Object.entries(deliveries).map(([channel, { state }]) => [channel, state])).toEqual([
    ['staff', 'sent'],
    ['confirmation', 'pending'],
  ]);
});

it('releases only what is spam', async () => {
  const { _id } = await store.add();
  await setStatus(store, _id, 'done');
  expect((await setStatus(store, _id, 'new', 'spam')).status).toBe('done');
});

it('stops a change of many messages at the first failure, since staff are told that it failed', async () => {
  const { messages } = store.database;
  const ids = ['damaged'];
  await messages.insertOne({ _id: 'damaged', status: 'new' });
  for (let count = 0; count < 60; count++) ids.push((await store.add())._id);

  await expect(
    changeStatuses(
      store,
      ids.map((id) => ({ id, from: 'new', to: 'done' })),
    ),
  ).rejects.toThrow();
  await sleep(1000);
  expect(await messages.countDocuments({ status: 'done' })).toBeLessThan(30);
});
