import type { Collection, Db, Document, OptionalUnlessRequiredId } from 'mongodb';
import { writeAudit } from '#api/audit/audit-log';
import { hashPassword } from '#api/auth/password';
import { parseConfig } from '#api/app/config';
import { SCHEMA } from '#api/app/database';
import { PANEL_API, PANEL_HEADER } from '#contract/panel-session';
import { BY_TERM } from '#api/enquiries/collections';
import { addPartner } from '#api/partners/partners';
import { openCollections } from '#platform/db/collections';
import { corpus, receiptCorpus } from '#testing/api/corpus';
import { startProduct } from '#testing/api/product';

const BATCH = 2000;
const RECEIPTS_A_MESSAGE = 5;
const MESSAGES_AN_AUDIT_ENTRY = 100;
const LOGIN = { username: 'anna', password: 'only for the benchmark' };

/** The built product with many records, and an admin logged in. */
export interface FilledPanel {
  /** Calls a staff route, and resolves once the whole answer has arrived. */
  call(path: string, body?: object, method?: string): Promise<Response>;
  /** Posts to a visitor's route. */
  visit(path: string, body: object): Promise<Response>;
  /** A message from some weeks ago. */
  sample: { _id: string; email: string };
  /** Makes the next overview count everything, as the first after an upgrade does. */
  forgetFigures(): Promise<unknown>;
  stop(): Promise<void>;
}

async function insertAll<Stored extends Document>(
  collection: Collection<Stored>,
  documents: Iterable<OptionalUnlessRequiredId<Stored>>,
): Promise<void> {
  const batch: OptionalUnlessRequiredId<Stored>[] = [];
  for (const document of documents) {
    if (batch.push(document) < BATCH) continue;
    await collection.insertMany(batch.splice(0), { ignoreUndefined: true });
  }
  if (batch.length > 0) await collection.insertMany(batch, { ignoreUndefined: true });
}

async function fill(db: Db, size: number): Promise<void> {
  const collections = openCollections(db, SCHEMA.collections);
  const { messages, consentReceipts, users } = collections;
  const password = await hashPassword(LOGIN.password);
  await users.insertOne({ ...LOGIN, _id: 'bench', password, createdAt: new Date() });
  await addPartner(collections, 'Duży', ['duzy.example']);
  await addPartner(collections, 'Mały', ['maly.example']);
  for (let entry = 0; entry < size / MESSAGES_AN_AUDIT_ENTRY; entry++) {
    await writeAudit(collections, { action: 'export_messages', actor: 'anna', count: entry });
  }

  // Building the index of terms afterwards is several times quicker.
  await messages.dropIndex(await messages.createIndex(BY_TERM));
  await Promise.all([
    insertAll(messages, corpus(size, parseConfig({}))).then(() => messages.createIndex(BY_TERM)),
    insertAll(consentReceipts, receiptCorpus(size * RECEIPTS_A_MESSAGE)),
  ]);
}

export async function startFilledPanel(size: number): Promise<FilledPanel> {
  const product = await startProduct({ env: { LOG_LEVEL: 'warn' } });
  const { messages, figureDays, figureCheckpoints } = openCollections(
    product.db,
    SCHEMA.collections,
  );
  const headers = { [PANEL_HEADER]: '1', 'Content-Type': 'application/json', Cookie: '' };
  async function send(path: string, body?: object, method = 'POST'): Promise<Response> {
    const init = body && { method, body: JSON.stringify(body) };
    const response = await fetch(product.url + path, { headers, ...init });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    await response.arrayBuffer();
    return response;
  }

  await fill(product.db, size);
  const login = await send(`${PANEL_API}/session`, LOGIN);
  headers.Cookie = login.headers.get('Set-Cookie')?.split(';')[0] ?? '';
  const sample = await messages.findOne({}, { sort: { createdAt: -1 }, skip: size / 20 });
  if (!sample) throw new Error('No messages were stored');
  return {
    call: (path, body, method) => send(PANEL_API + path, body, method),
    visit: send,
    sample,
    forgetFigures: () => Promise.all([figureDays.deleteMany(), figureCheckpoints.deleteMany()]),
    stop: product.stop,
  };
}
