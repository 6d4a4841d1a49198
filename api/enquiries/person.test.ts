import { expect, it } from 'vitest';
import { claimConfirmation } from '../delivery/mail/confirmation-cap';
import { leaseNext } from '../delivery/lease';
import { useMessageStore } from '#testing/api/stored-message';
import { erasePerson, findPerson } from './person';

const store = useMessageStore();

it('erases one person under every spelling, and names who has a copy', async () => {
  const { database } = store;
  const first = await store.add({ email: 'Józef@Żółw.pl' });
  await (await leaseNext(database, 'staff')).settle({ result: 'sent' });
  await claimConfirmation(database, first, 30);
  const inFlight = await leaseNext(database, 'confirmation');
  await store.add({ email: 'józef@xn--w-uga1v8h.pl' });
  const other = await store.add({ email: 'jozef@żółw.pl' });

  const typed = ' JÓZEF@ŻÓŁW.PL '.normalize('NFD');
  const summary = { messages: 2, pendingDeliveries: 2, copies: { staff: 1, confirmation: 1 } };
  expect(await findPerson(store, typed)).toEqual(summary);
  expect(await erasePerson(store, typed, 'anna')).toEqual(summary);

  await inFlight.settle({ result: 'retry', error: 'ETIMEDOUT' });
  expect(await database.messages.distinct('_id')).toEqual([other._id]);
  expect(await database.confirmationCaps.distinct('_id')).toEqual(['day', 'hour']);
  expect(
    await database.auditLog.find().project({ _id: 0, createdAt: 0, expiresAt: 0 }).toArray(),
  ).toEqual([{ action: 'erase_person', actor: 'anna', count: 2 }]);
});
