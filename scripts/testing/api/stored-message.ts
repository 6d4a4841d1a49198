import { afterAll, beforeAll, beforeEach } from 'vitest';
import { parseConfig } from '#api/app/config';
import { connectDatabase } from '#api/app/database';
import { joinFeatures } from '#api/app/features';
import { newMessage } from '#api/enquiries/intake/new-message';
import { enquiry } from './enquiry';
import { emptyDatabase } from './test-database';

const config = parseConfig({
  SMTP_URL: 'smtp://localhost',
  MAIL_FROM: 'formularz@example.com',
  MAIL_TO: 'biuro@example.com',
});

/** A database with no workers on it, emptied of messages before each test of the file. */
export function useMessageStore() {
  let fresh;
  const store = {
    config,
    database: undefined,
    /** Stores a message with its mail pending. */
    async add(changes = {}, createdAt = new Date()) {
      const source = { origin: config.publicUrl, partner: null, page: '/kontakt', campaign: null };
      const message = newMessage(
        { contact: enquiry(changes), lang: 'pl', source, createdAt },
        store,
      );
      await store.database.messages.insertOne(message);
      return message;
    },
    read: ({ _id }) => store.database.messages.findOne({ _id }),
  };
  beforeAll(async () => {
    fresh = await emptyDatabase();
    Object.assign(store, joinFeatures(config, connectDatabase(fresh.uri)));
    await store.database.ready();
  });
  beforeEach(async () => void (await store.database.messages.deleteMany({})));
  afterAll(async () => {
    await store.database.close();
    await fresh.drop();
  });
  return store;
}
