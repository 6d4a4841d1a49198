import { useThrowawayMongod } from '#api/ops/local-mongod/local-mongod';

/** One real mongod for the whole run; each test takes a database of its own on it. */
export default async function setup() {
  // Vitest calls this for the root and again for each project.
  if (process.env.REDUTA_TEST_MONGODB) return;
  const mongod = await useThrowawayMongod(process.env.MONGOD_BIN);
  process.env.REDUTA_TEST_MONGODB = mongod.uri('');
  return () => mongod.release();
}
