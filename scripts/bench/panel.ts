import type { Db } from 'mongodb';
import { hashPassword } from '../../api/auth/password';
import { parseConfig } from '../../api/cli/config';
import { SCHEMA } from '../../api/cli/database';
import { PANEL_API, PANEL_HEADER } from '../../api/contract/panel-session';
import { BY_TERM } from '../../api/enquiries/collections';
import { openCollections } from '../../api/platform/db/collections';
import { corpus } from '../testing/api/corpus';
import { startProduct } from '../testing/api/product';
import { interleavedMedians, type BenchRow } from './row';

const ROUNDS = 41;
const BATCH = 2000;
const LOGIN = { username: 'bench', password: 'only for the benchmark' };

/** What is timed: a query string is a GET of the list, and an object is a search. */
const CASES: [work: string, request: string | object][] = [
  ['First page', '?status=inbox'],
  ['First page, filtered', '?status=new&service=nis2&source=partner:Duży'],
  ['Search, a word in half of the messages', { text: 'audyt' }],
  ['Search, a word in 5%', { text: 'lodz' }],
  ['Search, a word in 0.5%', { text: 'dronow' }],
  ['Search, a word in 0.05%', { text: 'jammer' }],
  ['Search, three words', { text: 'audyt szpital lodz' }],
  ['Search, two letters', { text: 'ka' }],
  ['Search, the start of an address', { text: 'anna.ka' }],
  ['Search, no hit', { text: 'nieistniejace' }],
  ['Search with filters', { text: 'lodz', status: 'done', service: 'nis2' }],
];

/** The known worst case: every message with the rarer word must be read to find that none fits. */
const DISJOINT = { text: 'parzysta nieparzysta' };

interface Inbox {
  /** Resolves to the milliseconds until the whole answer has arrived. */
  time(request: string | object): Promise<number>;
  stop(): Promise<void>;
}

async function fill(db: Db, size: number): Promise<void> {
  const { messages, users } = openCollections(db, SCHEMA.collections);
  const password = await hashPassword(LOGIN.password);
  await users.insertOne({ ...LOGIN, _id: 'bench', password, createdAt: new Date() });

  // Building the index of terms afterwards is several times quicker.
  await messages.dropIndex(await messages.createIndex(BY_TERM));
  const batch = [];
  for (const message of corpus(size, parseConfig({}))) {
    if (batch.push(message) < BATCH) continue;
    await messages.insertMany(batch.splice(0), { ignoreUndefined: true });
  }
  await messages.createIndex(BY_TERM);
}

async function startInbox(size: number): Promise<Inbox> {
  const product = await startProduct({ env: { LOG_LEVEL: 'warn' } });
  const headers = { [PANEL_HEADER]: '1', 'Content-Type': 'application/json', Cookie: '' };
  async function call(path: string, body?: object): Promise<Response> {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(product.url + PANEL_API + path, { headers, ...init });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    await response.arrayBuffer();
    return response;
  }

  await fill(product.db, size);
  headers.Cookie = (await call('/session', LOGIN)).headers.get('Set-Cookie')?.split(';')[0] ?? '';
  return {
    stop: product.stop,
    async time(request) {
      const started = performance.now();
      if (typeof request === 'string') await call(`/messages${request}`);
      else await call('/messages/search', request);
      return performance.now() - started;
    },
  };
}

export default async function panel(): Promise<BenchRow[]> {
  const [small, large] = await Promise.all([startInbox(10_000), startInbox(100_000)]);
  async function measure(work: string, request: string | object): Promise<BenchRow> {
    const medians = await interleavedMedians(ROUNDS, {
      small: () => small.time(request),
      large: () => large.time(request),
    });
    const baseline = { name: 'at 10,000', value: medians.small };
    return {
      work: `${work}, at 100,000`,
      unit: 'ms',
      value: medians.large,
      baseline,
      target: { atMost: 3 },
    };
  }

  try {
    const rows: BenchRow[] = [];
    for (const [work, request] of CASES) rows.push(await measure(work, request));
    return [...rows, await measure('Search, two common words that never meet', DISJOINT)];
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}
