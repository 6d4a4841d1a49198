import { appendFile, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PlatformCollections } from '#platform/db/collections';
import { listDeletions, parseDeletions, storeDeletions } from '#platform/db/deletions';
import { errorCode, OperatorError } from '#platform/operator-error';
import { cannotWrite } from './backup';
import { makeFolder } from './folder';

// A copy of the records of deletion lies beside the backups, for the day when the database is gone.

const listIn = (folder: string): string => join(folder, 'deletions.txt');
const PRIVATE = { mode: 0o600, flush: true };

/** Each line begins with the break, so that one cut short by a crash does not spoil the next. */
const toText = (lines: string[]): string => lines.map((line) => `\n${line}`).join('');

export async function appendToList(folder: string, lines: string[]): Promise<void> {
  await makeFolder(folder);
  await appendFile(listIn(folder), toText(lines), PRIVATE);
}

/** Gives the database what only the folder's list has. Resolves to the list's lines. */
export async function importList(database: PlatformCollections, folder: string): Promise<string[]> {
  const text = await readFile(listIn(folder), 'utf8').catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes(String(errorCode(error)))) return '';
    throw new OperatorError(`Cannot read ${listIn(folder)} (${errorCode(error)}).`);
  });
  const lines: string[] = text.match(/\S[^\r\n]*/g) ?? [];
  const known = new Set(await listDeletions(database));
  await storeDeletions(database, parseDeletions(lines.filter((line) => !known.has(line))));
  return lines;
}

/** Makes list and database agree: on what another machine deleted, and on what has expired. */
export async function syncList(database: PlatformCollections, folder: string): Promise<void> {
  const listed = await importList(database, folder);
  // The list's own lines are kept too: the database may have been lost a moment ago.
  const all = parseDeletions([...new Set([...listed, ...(await listDeletions(database))])]);
  const text = toText(all.map(({ _id }) => _id));
  if (text === toText(listed)) return;
  const aside = `${listIn(folder)}.${process.pid}`;
  await writeFile(aside, text, PRIVATE)
    .then(() => rename(aside, listIn(folder)))
    .catch((error: unknown) =>
      rm(aside, { force: true }).then(() => cannotWrite(listIn(folder), error)),
    );
}
