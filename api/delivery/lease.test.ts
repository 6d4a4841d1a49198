import { expect, it, vi } from 'vitest';
import { setStatus } from '../enquiries/status';
import { SECOND } from '#platform/time';
import { LEASE_MS } from '#platform/db/lease';
import { useMessageStore } from '#testing/api/stored-message';
import { leaseNext } from './lease';

const store = useMessageStore();
const lease = () => leaseNext(store.database, 'staff');
const expireLeases = () =>
  store.database.messages.updateMany({}, { $set: { 'deliveries.staff.dueAt': new Date(0) } });
const staffDelivery = async (message) => (await store.read(message)).deliveries.staff;

/** Works under the lease for as long as it lasts. */
async function renew(held) {
  const updateOne = vi.spyOn(store.database.outbox, 'updateOne');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  await held.keep(async () => vi.advanceTimersByTime(LEASE_MS));
  vi.useRealTimers();
  await Promise.all(updateOne.mock.results.map(({ value }) => value));
  updateOne.mockRestore();
}

it('goes to one of many workers, and stays with one that renews it', async () => {
  await store.add();
  const leases = (await Promise.all(Array.from({ length: 8 }, lease))).filter(Boolean);
  expect(leases).toHaveLength(1);
  await expireLeases();
  await renew(leases[0]);
  expect(await lease()).toBeUndefined();
});

it('passes on when it expires, and the late worker then changes nothing', async () => {
  const message = await store.add();
  const late = await lease();
  await expireLeases();
  await (await lease()).settle({ result: 'sent' });
  await late.settle({ result: 'retry', error: 'ETIMEDOUT' });
  expect(await staffDelivery(message)).toMatchObject({ state: 'sent', attempts: 2 });
});

it('retries within seconds, then ever more slowly, up to a quarter of an hour', async () => {
  await store.add();
  const waits = [];
  for (let attempt = 0; attempt < 12; attempt++) {
    const held = await lease();
    const failedAt = Date.now();
    const { dueAt } = await held.settle({ result: 'retry', error: 'ETIMEDOUT' });
    waits.push((dueAt - failedAt) / SECOND);
    await expireLeases();
  }
  expect(waits[0]).toBeLessThan(5);
  expect(waits.slice(0, 10)).toEqual(waits.slice(0, 10).toSorted((a, b) => a - b));
  expect(waits[11]).toBeGreaterThan(700);
  expect(waits[11]).toBeLessThan(905);
});

it.each([
  [{ result: 'sent' }, 'sent'],
  [{ result: 'retry', error: 'ETIMEDOUT' }, 'skipped'],
])('ends %j as %s if the message became spam in flight', async (outcome, state) => {
  const message = await store.add();
  const held = await lease();
  await setStatus(store, message._id, 'spam');
  await renew(held);
  await held.settle(outcome);
  const delivery = await staffDelivery(message);
  expect([delivery.state, delivery.dueAt, delivery.leaseId]).toEqual([state, undefined, undefined]);
});
