import { MongoClient } from 'mongodb';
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
