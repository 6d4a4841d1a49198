import { MongoClient, type Db } from 'mongodb';
import { useThrowawayMongod } from '#api/ops/local-mongod/local-mongod';
import { newId } from '#platform/new-id';

/** An empty database on the run's mongod, or outside Vitest on a mongod of its own. */
export async function freshDatabase() {
  const shared = process.env.REDUTA_TEST_MONGODB;
  const own = shared ? undefined : await useThrowawayMongod(process.env.MONGOD_BIN);
  const uri = `${shared ?? own?.uri('')}test_${newId()}`;
  return {
    uri,
    async drop() {
      if (own) return own.release();
      // Every collection and index is an open file in mongod.
      const client = new MongoClient(uri);
      await client.db().dropDatabase();
      await client.close();
    },
  };
}

/** Deletes every document, but for those in the collections named. */
export async function deleteDocuments(db: Db, except: string[] = []) {
  const collections = await db.collections();
  const names = collections.map(({ collectionName }) => collectionName);
  const chosen = names.filter((name) => !name.startsWith('system.') && !except.includes(name));
  await Promise.all(chosen.map((name) => db.collection(name).deleteMany({})));
}

const emptied: string[] = [];

/** Like `freshDatabase`, but it may have its collections and indexes already, which saves a third of a second. */
export async function emptyDatabase() {
  if (!process.env.REDUTA_TEST_MONGODB) return freshDatabase();
  const uri = emptied.pop() ?? (await freshDatabase()).uri;
  return {
    uri,
    async drop() {
      const client = new MongoClient(uri);
      await deleteDocuments(client.db());
      await client.close();
      emptied.push(uri);
    },
  };
}
