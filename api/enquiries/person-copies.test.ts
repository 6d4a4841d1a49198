import { expect, it } from 'vitest';
import { useMessageStore } from '#testing/api/stored-message';
import { leaseNext } from '../delivery/lease';
import { erasePerson, findPerson } from './person';
import { setStatus } from './status';

const store = useMessageStore();
const email = 'ewa@example.com';

const PARTIAL = { result: 'retry', error: 'EENVELOPE 451', deferred: ['szef@example.com'] };
const failure = (error, result = 'retry') => ({ result, error });

/** A message whose staff mail has met these outcomes, one for each attempt. */
async function afterAttempts(...outcomes) {
  const { _id } = await store.add({ email });
  for (const outcome of outcomes) {
    const due = { 'deliveries.staff.dueAt': new Date(0) };
    await store.database.messages.updateOne({ _id }, { $set: due });
    await (await leaseNext(store.database, 'staff')).settle(outcome);
  }
  return _id;
}

async function withFields(fields) {
  const { _id } = await store.add({ email });
  await store.database.messages.updateOne({ _id }, { $set: { deliveries: {}, ...fields } });
}

it.each([
  ['reached one of two addresses', [PARTIAL]],
  ['timed out', [failure('ETIMEDOUT')]],
  ['was cut off', [failure('ECONNECTION')]],
  ['met a reset', [failure('ECONNRESET')]],
  ['met a gateway that gave up', [failure('HTTP 504')]],
  ['timed out, and was then refused', [failure('ETIMEDOUT'), failure('EAUTH 535')]],
  ['timed out, and was then left out', [failure('ETIMEDOUT'), { result: 'skipped' }]],
])('names a copy when a send %s', async (_, outcomes) => {
  await afterAttempts(...outcomes);
  expect((await findPerson(store, email)).copies).toEqual({ staff: 1 });
  expect((await erasePerson(store, email, 'anna')).copies).toEqual({ staff: 1 });
});

it.each([
  ['was never tried', []],
  ['found no server', [failure('ECONNREFUSED')]],
  ['was refused', [failure('EENVELOPE 550', 'refused')]],
  ['was not let in', [failure('HTTP 401')]],
  ['was left out', [{ result: 'skipped', reason: 'answered' }]],
])('names no copy when a send %s', async (_, outcomes) => {
  await afterAttempts(...outcomes);
  expect((await erasePerson(store, email, 'anna')).copies).toEqual({});
});

it('counts a partial send as both a copy and a pending delivery', async () => {
  await afterAttempts(PARTIAL);
  expect(await findPerson(store, email)).toMatchObject({
    pendingDeliveries: 2,
    copies: { staff: 1 },
  });
});

it('still names a partial send once the message is marked as spam', async () => {
  await setStatus(store, await afterAttempts(PARTIAL), 'spam');
  expect(await findPerson(store, email)).toEqual({
    messages: 1,
    pendingDeliveries: 0,
    copies: { staff: 1 },
  });
});

it('counts a sent reply as a copy, and a waiting one as a pending delivery', async () => {
  const reply = (delivery) => ({ delivery: { attempts: 1, ...delivery } });
  await withFields({ replies: [reply({ state: 'sent' }), reply({ state: 'sent' })] });
  await withFields({ replies: [reply({ state: 'failed', lastError: 'ETIMEDOUT' })] });
  await withFields({ replies: [reply({ state: 'pending', attempts: 0 })] });
  expect(await erasePerson(store, email, 'anna')).toEqual({
    messages: 3,
    pendingDeliveries: 1,
    copies: { reply: 2 },
  });
});

it('names an answer from a mail program, and a channel that no longer exists', async () => {
  await withFields({ answeredAt: new Date(), deliveries: { fax: { state: 'sent', attempts: 1 } } });
  expect((await findPerson(store, email)).copies).toEqual({ fax: 1, reply: 1 });
});
