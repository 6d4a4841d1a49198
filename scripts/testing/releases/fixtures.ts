import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BSON, MongoClient } from 'mongodb';
import { freshDatabase } from '../api/test-database';

/** One folder for each release, named by its commit and written by `record.ts`. */
export const FIXTURES = 'scripts/testing/releases/fixtures';
export const RELEASES = readdirSync(FIXTURES);

/** The releases that had what this file records. */
export const releasesWith = (name) =>
  RELEASES.filter((release) => existsSync(join(FIXTURES, release, name)));

const readFixture = (release, name) => readFileSync(join(FIXTURES, release, name), 'utf8');

const ISO_TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;
const ENCODED_TIME = /\d{4}-\d\d-\d\dT\d\d%3A\d\d%3A[\d.]+Z/g;
const BACKUP_TIME = /(?<="\$date":\{"\$numberLong":")\d+/g;

/**
 * Reads a release's JSON as if it had been recorded a moment ago. Every time in it moves forward
 * alike, or else the retention periods would delete the fixtures as they age.
 */
export function openRelease(release) {
  const { recordedAt } = JSON.parse(readFixture(release, 'answers.json'));
  const age = Date.now() - Date.parse(recordedAt);
  const later = (time) => new Date(Date.parse(time) + age).toISOString();
  const read = (name) =>
    readFixture(release, name)
      .replace(ISO_TIME, later)
      .replace(ENCODED_TIME, (time) => encodeURIComponent(later(decodeURIComponent(time))));
  return {
    collections: BSON.EJSON.parse(read('database.json')),
    answers: JSON.parse(read('answers.json')),
    storage: JSON.parse(read('storage.json')),
    names: JSON.parse(read('names.json')),
    readBrowser: () => JSON.parse(read('browser.json')),
    readBackup() {
      const lines = gunzipSync(readFileSync(join(FIXTURES, release, 'backup.gz'))).toString();
      return gzipSync(lines.replace(BACKUP_TIME, (time) => String(Number(time) + age)));
    },
  };
}

/** A database just as the release left it, indexes included. */
export async function restoreDatabase(collections) {
  const database = await freshDatabase();
  const client = new MongoClient(database.uri);
  for (const [name, { indexes, documents }] of Object.entries(collections)) {
    await client.db().collection(name).createIndexes(indexes);
    if (documents.length > 0) await client.db().collection(name).insertMany(documents);
  }
  await client.close();
  return database;
}
