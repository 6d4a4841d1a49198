import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BSON, type Document } from 'mongodb';
import split from 'split2';
import * as z from 'zod/mini';
import { errorCode, OperatorError } from '#platform/operator-error';
import { decrypt, isEncrypted } from './encryption';

// A backup is gzip over lines of Extended JSON: a header, a line for each document, and a count.

const SIGNATURE = 'reduta-backup';

/** A document has at most 16 MB, and JSON may take six characters for a byte. */
const MAX_LINE_LENGTH = 100e6;

/** The splitter reads a line again for each chunk of it, and an uploaded file is one long line. */
const CHUNK_BYTES = 2 ** 18;

export interface BackupHeader {
  /** The format version of the database that it was taken from. */
  format: number;
  madeAt: Date;
}

export interface BackupRecord {
  collection: string;
  document: Document;
}

const headerSchema = z.object({ file: z.literal(SIGNATURE), format: z.int(), madeAt: z.date() });
const recordSchema = z.object({ collection: z.string(), document: z.custom<Document>(Boolean) });
const endSchema = z.object({ records: z.int() });

const toLine = (value: object): string => `${BSON.EJSON.stringify(value, { relaxed: false })}\n`;

export async function* backupLines(
  header: BackupHeader,
  records: AsyncIterable<BackupRecord>,
): AsyncGenerator<string> {
  let count = 0;
  yield toLine({ file: SIGNATURE, ...header });
  for await (const record of records) {
    count++;
    yield toLine(record);
  }
  yield toLine({ records: count });
}

/** Not readline, which also ends a line at U+2028. A failure destroys the stream, so its reader hears. */
async function readLines(path: string, key?: string): Promise<AsyncIterable<string>> {
  const isLocked = await isEncrypted(path);
  if (isLocked && key === undefined) {
    throw new OperatorError(
      `${path} is encrypted. Give its private key with --key FILE, or with: --key - < FILE`,
    );
  }
  const lines = split({ maxLength: MAX_LINE_LENGTH });
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const gzip = isLocked ? decrypt(file, key ?? '') : file;
  return pipeline(gzip, createGunzip({ chunkSize: CHUNK_BYTES }), lines, () => file.destroy());
}

function explain(error: unknown, path: string, problem: string): OperatorError {
  if (error instanceof OperatorError) return error;
  const isSystemError = error instanceof Error && 'syscall' in error;
  return new OperatorError(
    isSystemError ? `Cannot read ${path} (${errorCode(error)}).` : `${path} ${problem}.`,
  );
}

export async function readHeader(path: string, key?: string): Promise<BackupHeader> {
  try {
    for await (const line of await readLines(path, key))
      return headerSchema.parse(BSON.EJSON.parse(line));
    throw new Error('empty');
  } catch (error) {
    throw explain(error, path, 'is not a Reduta backup, or its start is damaged');
  }
}

/** Throws, at the latest after the last record, unless the file is whole. */
export async function* readRecords(path: string, key?: string): AsyncGenerator<BackupRecord> {
  let lines = 0;
  let promised: number | undefined;
  try {
    for await (const line of await readLines(path, key)) {
      if (lines++ === 0) continue;
      const value = BSON.EJSON.parse(line) as object;
      if ('records' in value) promised = endSchema.parse(value).records;
      else yield recordSchema.parse(value);
    }
    if (promised !== lines - 2) throw new Error('incomplete');
  } catch (error) {
    throw explain(error, path, 'is truncated or damaged');
  }
}
