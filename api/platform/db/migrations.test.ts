import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { storedMessage } from '#testing/api/staff-app';
import { freshDatabase } from '#testing/api/test-database';
import { parseConfig } from '../../app/config';
import { connectDatabase } from '../../app/database';
import { joinFeatures } from '../../app/features';
import { findPerson } from '../../enquiries/person';
import { createPrecedentSearch } from '../../enquiries/spam/precedents';
import { spamKeys } from '../../enquiries/spam/spam-keys';
import { migrate } from './migrations';

async function connectMany(count) {
  const fresh = await freshDatabase();
  const databases = Array.from({ length: count }, () => connectDatabase(fresh.uri));
  onTestFinished(async () => {
    await Promise.all(databases.map((database) => database.close()));
    await fresh.drop();
  });
  return databases;
}

it('runs each migration once, in order, when several processes start together', async () => {
  const ran = [];
  const step = (name) => async () => {
    await sleep(50);
    ran.push(name);
  };
  const databases = await connectMany(4);
  const seenOnReturn = await Promise.all(
    databases.map((database) => migrate(database, [step('a'), step('b')]).then(() => ran.join())),
  );
  expect(seenOnReturn).toEqual(['a,b', 'a,b', 'a,b', 'a,b']);
});

it('takes over from a process that died while migrating', async () => {
  const [database] = await connectMany(1);
  await database.meta.insertOne({
    _id: 'lock migration',
    dueAt: new Date(Date.now() + 300),
  });
  await database.ready();
  expect((await database.meta.findOne({ _id: 'format' })).version).toBeGreaterThan(0);
});

it('refuses a newer format before it writes anything', async () => {
  const [database] = await connectMany(1);
  await database.meta.insertOne({ _id: 'format', version: 999 });
  await expect(database.ready()).rejects.toThrow(/format 999, newer .* Upgrade/);
  expect(await database.db.listCollections().toArray()).toHaveLength(1);
});

it('gives processes that start together one hash key, and everything personal an expiry', async () => {
  const databases = await connectMany(3);
  await Promise.all(databases.map((database) => database.ready()));
  expect(new Set(databases.map((database) => database.keyedHash('a'))).size).toBe(1);
  for (const name of [
    'messages',
    'consentReceipts',
    'toastCounts',
    'refusedOrigins',
    'auditLog',
    'confirmationCaps',
    'rateLimits',
  ]) {
    expect(await databases[0][name].indexes()).toContainEqual(
      expect.objectContaining({ expireAfterSeconds: 0 }),
    );
  }
});

it('brings messages of format 1 up to date, and leaves the rest of them alone', async () => {
  const [database] = await connectMany(1);
  const old = (email, fields = {}) => {
    const contact = { email, message: `Wiadomość od ${email}` };
    const message = storedMessage(parseConfig({}), { contact });
    return { ...message, emailKey: email, spamKeys: undefined, ...fields };
  };
  const [hidden, marked, held, plain] = [
    old('ola\ufe0f@example.com'),
    old('marked@example.com', { status: 'spam' }),
    old('held@example.com', { status: 'spam', quarantine: { reasons: ['many_links'] } }),
    old('żaneta@example.com'),
  ];
  await database.messages.insertMany([hidden, marked, held, plain]);
  await database.meta.insertMany([
    { _id: 'format', version: 1 },
    { _id: 'hash_key', key: 'key' },
  ]);
  await database.ready();

  expect(
    (await findPerson(joinFeatures(parseConfig({}), database), 'ola@example.com')).messages,
  ).toBe(1);
  const keys = [marked, held].map((message) => spamKeys(message, new Date()));
  expect(await createPrecedentSearch(database)(keys, async (found) => found)).toMatchObject([
    { textMarks: 1, senderMarks: 1 },
    { textMarks: 0, senderMarks: 0 },
  ]);
  for (const message of [held, plain]) {
    expect(await database.messages.findOne({ _id: message._id })).toEqual(message);
  }
});
