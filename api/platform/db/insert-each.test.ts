/** @module-tag slow */
import { expect, it, onTestFinished } from 'vitest';
import { ownMongod } from '#testing/api/own-mongod';
import { connectDatabase } from '#api/app/database';
import { isOutage } from './errors';
import { insertEach } from './insert-each';

const message = (_id, key = _id) => ({ _id, idempotency: { key } });

it('reports each message of a batch, and none as stored unless the write is confirmed', async () => {
  const mongod = await ownMongod();
  const database = connectDatabase(`mongodb://${mongod.host}`);
  onTestFinished(() => database.close());
  await mongod.start();
  await database.ready();
  await database.db.command({ collMod: 'contact_messages', validator: { _id: { $ne: 'bad' } } });

  const batch = [message('a'), message('repeat', 'a'), message('bad'), message('b')];
  expect(await insertEach(database.messages, batch)).toEqual([
    'stored',
    'duplicate',
    expect.any(Error),
    'stored',
  ]);

  for (const fault of [
    { writeConcernError: { code: 64, errmsg: 'timed out' } },
    { closeConnection: true },
  ]) {
    const data = { failCommands: ['insert'], ...fault };
    await mongod.command({ configureFailPoint: 'failCommand', mode: { times: 1 }, data });
    await expect(
      insertEach(database.messages, [message('c'), message('again', 'a')]),
    ).rejects.toSatisfy(isOutage);
  }
});
