import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { parseConfig } from '../../../api/cli/config';
import { startProduct } from './product';
import { storedMessage } from './staff-app';
import { temporaryFolder } from './temporary-folder';

export const refusal = (text) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${text}.*\\n$`)),
});
export const message = (fields) => storedMessage(parseConfig({}), fields);

export const stagedIn = (db) => db.listCollections({ name: /^restoring/ }).toArray();

/** A running server on a database of its own, and a name for its backup. */
export async function startWithMessages(documents = [message()], env = {}) {
  const product = await startProduct({ env });
  onTestFinished(product.stop);
  const messages = product.db.collection('contact_messages');
  await messages.insertMany(documents, { ignoreUndefined: true });
  const folder = temporaryFolder();
  return { ...product, messages, folder, file: join(folder, 'kopia.gz') };
}
