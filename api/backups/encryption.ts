import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { ReadableStream as NodeStream } from 'node:stream/web';
import { OperatorError } from '#platform/operator-error';

// An encrypted backup is the ordinary file inside an age file (age-encryption.org/v1).
const AGE_START = 'age-encryption.org/v1\n';
const LABEL = /^-> reduta (\w+) (\d+)$/m;
const PRIVATE_KEY = /(?<!^\s*#.*)AGE-SECRET-KEY-(PQ-)?1[A-Z\d]+/gm;

/** What can be known of an encrypted backup without its key. */
export interface Label {
  databaseId: string;
  madeAt: Date;
}

type Bytes = AsyncIterable<Uint8Array>;

// Loaded on first use, so that other commands do not wait for it.
const loadAge = () => import('age-encryption');
const toWeb = (bytes: Bytes) =>
  Readable.toWeb(Readable.from(bytes, { objectMode: false }), {
    strategy: { highWaterMark: 1 },
  }) as ReadableStream<Uint8Array>;

export async function newKeyPair(): Promise<{ privateKey: string; publicKey: string }> {
  const age = await loadAge();
  const privateKey = await age.generateX25519Identity();
  return { privateKey, publicKey: await age.identityToRecipient(privateKey) };
}

export async function* encrypt(bytes: Bytes, publicKey: string, label: Label): Bytes {
  const { Encrypter, Stanza } = await loadAge();
  const encrypter = new Encrypter();
  encrypter.addRecipient(publicKey);
  // age skips a line of the header that is not meant for its key, so the label goes there.
  const words = ['reduta', label.databaseId, String(label.madeAt.getTime())];
  encrypter.addRecipient({ wrapFileKey: () => [new Stanza(words, new Uint8Array())] });
  yield* (await encrypter.encrypt(toWeb(bytes))) as unknown as NodeStream<Uint8Array>;
}

/** `keyFile` is the text of an age key file, which may hold comments and several keys. */
export async function* decrypt(bytes: Bytes, keyFile: string): Bytes {
  const decrypter = new (await loadAge()).Decrypter();
  try {
    for (const key of keyFile.toUpperCase().match(PRIVATE_KEY) ?? ['']) decrypter.addIdentity(key);
  } catch {
    throw new OperatorError(
      '--key gives no whole private key. Expected a UTF-8 file with a line that begins with AGE-SECRET-KEY-1.',
    );
  }
  const opened = await decrypter.decrypt(toWeb(bytes)).catch((error: Error) => {
    if (!error.message.includes('no identity matched')) throw error;
    throw new OperatorError('This backup was encrypted for another key than that of --key.');
  });
  yield* opened as unknown as NodeStream<Uint8Array>;
}

async function readStart(path: string): Promise<string> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read().finally(() => file.close());
  return buffer.toString('latin1', 0, bytesRead);
}

export const isEncrypted = async (path: string): Promise<boolean> =>
  (await readStart(path)).startsWith(AGE_START);

export async function readLabel(path: string): Promise<Label | undefined> {
  const start = await readStart(path);
  const [, databaseId, time] = (start.startsWith(AGE_START) && LABEL.exec(start)) || [];
  return databaseId ? { databaseId, madeAt: new Date(Number(time)) } : undefined;
}
