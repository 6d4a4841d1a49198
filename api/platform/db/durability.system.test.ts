import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { expect, it, onTestFinished } from 'vitest';
import { logIn, PASSWORD } from '#testing/api/staff-app';
import { enquiry } from '#testing/api/enquiry';
import { localSetUp } from '#testing/api/local-database';
import { ownMongod, ownReplicaSet, SLOW_POLL, pauseJournal } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';
import { runCli } from '#testing/api/reduta-process';

const RECEIPT = {
  id: 'receipt-1',
  categories: { necessary: true, functional: false, analytics: false, marketing: false },
  revision: 1,
  gpc: false,
  timestamp: new Date(),
};

/** One of every write that is acknowledged to somebody. Each resolves to whether it was. */
async function everyWrite({ url, env }, uri) {
  const post = async (path, body, headers = {}) => {
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json', ...headers } };
    return (await fetch(url + path, { ...request, body: JSON.stringify(body) })).ok;
  };
  await runCli(['user', 'add', 'anna', '--password-stdin'], env, { input: PASSWORD });
  const anna = await logIn(url, 'anna');
  const staff = (method, path, body) => async () =>
    (await anna.send(method, path, body)).status < 300;
  const command = (line) => async () => (await runCli(line.split(' '), env)).code === 0;

  const client = new MongoClient(uri);
  onTestFinished(() => client.close());
  const stored = async (email) => {
    await post('/api/contact', enquiry({ email }));
    return `/messages/${(await client.db().collection('contact_messages').findOne({ email }))._id}`;
  };
  const [closed, taken] = [await stored('a@example.com'), await stored('b@example.com')];
  const marked = await stored('m@example.com');
  await stored('c@example.com');
  const [keyed, native] = [enquiry(), new URLSearchParams(enquiry())];
  const person = { email: 'c@example.com', confirmation: 'c@example.com' };

  return {
    enquiry: () => post('/api/contact', keyed, { 'Idempotency-Key': 'k' }),
    native: async () => (await fetch(`${url}/api/contact`, { method: 'POST', body: native })).ok,
    receipt: () => post('/api/consent', RECEIPT),
    status: staff('PUT', `${closed}/status`, { from: 'new', to: 'done' }),
    marking: staff('PUT', '/messages/status', {
      changes: [{ id: marked.split('/')[2], from: 'new', to: 'spam' }],
    }),
    assignee: staff('PUT', `${taken}/assignee`, { from: null, to: 'anna' }),
    answered: staff('PUT', `${taken}/answered`, { answered: true }),
    note: staff('POST', `${taken}/notes`, { id: 'note-0001', text: 'Oddzwonić' }),
    erasure: staff('POST', '/person/erase', person),
    partner: staff('POST', '/partners/add-origin', { name: 'Izba', origin: 'izba.example' }),
    command: command('messages erase --email d@example.com --yes'),
  };
}

/** Each write is made twice, as by a second click, which finds the first one's work in memory. */
async function expectWritesToWait(writes, pausedUris) {
  const acknowledged = [];
  const tryAll = () =>
    Object.entries(writes).map(async ([name, write]) => (await write()) && acknowledged.push(name));

  for (const uri of pausedUris) await pauseJournal(uri);
  const first = tryAll();
  await sleep(1000);
  const second = tryAll();
  await sleep(4500);
  expect(acknowledged).toEqual([]);

  for (const uri of pausedUris) await pauseJournal(uri, false);
  await Promise.all([...first, ...second]);
  acknowledged.length = 0;
  await Promise.all(tryAll());
  expect(acknowledged.sort()).toEqual(Object.keys(writes).sort());
}

async function startOn(MONGODB_URI) {
  const product = await startProduct({ env: { MONGODB_URI } });
  onTestFinished(product.stop);
  return product;
}

it('the local database acknowledges nothing before the disk has it', async () => {
  const local = await localSetUp();
  await local.serve();
  await expectWritesToWait(await everyWrite(local, local.uri()), [local.uri()]);

  expect(await local.send({ email: 'last@example.com' })).toBe(201);
  await pauseJournal(local.uri());
  const statuses = await Promise.all(Array.from({ length: 20 }, () => local.send()));
  expect(new Set(statuses)).toEqual(new Set([503]));
  process.kill(local.mongod(), 'SIGKILL');
  await expect.poll(() => local.send(), SLOW_POLL).toBe(201);
  expect((await local.cli('messages', 'export')).stdout).toContain('last@example.com');
});

it(
  'a standalone server does the same, whatever its address asks for',
  { tags: 'release' },
  async () => {
    const mongod = await ownMongod();
    await mongod.start();
    const uri = `mongodb://${mongod.host}/enquiries?w=majority&journal=false`;
    await expectWritesToWait(await everyWrite(await startOn(uri), uri), [uri]);
  },
);

it(
  'a replica set acknowledges nothing before the disks of a majority have it',
  { tags: 'release' },
  async () => {
    const { members, findPrimary, uri } = await ownReplicaSet();
    const writes = await everyWrite(await startOn(`${uri}&w=1&journal=false`), uri);
    const primary = await findPrimary();
    const secondaries = members.filter((member) => member !== primary);
    await expectWritesToWait(
      writes,
      secondaries.map(({ host }) => `mongodb://${host}`),
    );
  },
);
