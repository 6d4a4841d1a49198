import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startStaffApp } from '#testing/api/staff-app';
import { MAX_NOTES } from '../../enquiries/notes';
import { DAY } from '#platform/time';

let app;
let anna;
let bartek;
let receiver;
const received = [];

beforeAll(async () => {
  receiver = createServer(async (request, response) => {
    received.push(JSON.stringify(await json(request)));
    response.end();
  }).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  app = await startStaffApp({
    WEBHOOK_URL: `http://127.0.0.1:${receiver.address().port}/`,
    WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 1).toString('base64')}`,
    RETENTION_HANDLED_DAYS: '10',
  });
  ({ anna } = app);
  bartek = await app.addStaff('bartek');
});
afterAll(async () => {
  await app.stop();
  receiver.close().closeAllConnections();
});

const addMessage = async (fields) => `/messages/${await app.addMessage(fields)}`;
const read = async (path) => (await anna.get(path)).body;
const statuses = (answers) => answers.map(({ status }) => status).sort();

test('a message is taken, answered and done, and then has a date of deletion', async () => {
  const path = await addMessage();
  await anna.put(`${path}/assignee`, { from: null, to: 'anna' });
  expect(await read(path)).toMatchObject({
    assignee: 'anna',
    status: 'in_progress',
    answeredAt: null,
  });

  await anna.put(`${path}/answered`, { answered: true });
  const { answeredAt } = await read(path);
  await bartek.put(`${path}/answered`, { answered: true });
  await anna.put(`${path}/status`, { from: 'in_progress', to: 'done' });
  const done = await read(path);
  expect(done).toMatchObject({ status: 'done', answeredAt: expect.stringMatching(answeredAt) });
  expect((Date.parse(done.expiresAt) - Date.now()) / DAY).toBeCloseTo(10, 1);

  await anna.put(`${path}/answered`, { answered: false });
  await anna.put(`${path}/assignee`, { from: 'anna', to: null });
  expect(await read(path)).toMatchObject({ assignee: null, answeredAt: null, status: 'done' });
});

test('many messages are marked at once, except those that someone else has changed', async () => {
  const ids = await Promise.all(Array.from({ length: 30 }, () => app.addMessage()));
  await bartek.put(`/messages/${ids[0]}/status`, { from: 'new', to: 'in_progress' });
  const changes = [...ids, 'gone'].map((id) => ({ id, from: 'new', to: 'spam' }));
  for (const click of ['first', 'second']) {
    const { body } = await anna.put('/messages/status', { changes });
    expect(body.skipped.sort(), click).toEqual([ids[0], 'gone'].sort());
  }
  const spam = { _id: { $in: ids }, status: 'spam' };
  expect(await app.database.messages.countDocuments(spam)).toBe(29);

  for (const bad of [Array(501).fill(changes[0]), [{ ...changes[0], id: { $ne: '' } }], 'all']) {
    expect((await anna.put('/messages/status', { changes: bad })).status).toBe(400);
  }
});

test('closing a quarantined message sends nothing', async () => {
  const path = await addMessage({ trap: 'x' });
  await anna.put(`${path}/status`, { from: 'spam', to: 'done' });
  expect(await read(path)).toMatchObject({ status: 'done', deliveries: [] });
});

describe('two people at once', () => {
  test('only one takes a message, and the other is told who did', async () => {
    const path = await addMessage();
    const answers = await Promise.all([
      anna.put(`${path}/assignee`, { from: null, to: 'anna' }),
      bartek.put(`${path}/assignee`, { from: null, to: 'bartek' }),
    ]);
    expect(statuses(answers)).toEqual([204, 409]);
    const { assignee } = await read(path);
    expect(assignee).toBe(answers[0].status === 204 ? 'anna' : 'bartek');
    expect(answers.find(({ status }) => status === 409).body.message).toContain(assignee);
  });

  test('different statuses collide; the same one does not', async () => {
    const set = (path, one, other) =>
      Promise.all([
        anna.put(`${path}/status`, { from: 'new', to: one }),
        bartek.put(`${path}/status`, { from: 'new', to: other }),
      ]);
    expect(statuses(await set(await addMessage(), 'done', 'spam'))).toEqual([204, 409]);
    expect(statuses(await set(await addMessage(), 'done', 'done'))).toEqual([204, 204]);
  });

  test('changes to different things all land, and a repeated note lands once', async () => {
    const path = await addMessage();
    const notes = Array.from({ length: 10 }, (_, n) => ({
      id: `note-000${n}`,
      text: `$text ${n}`,
    }));
    const answers = await Promise.all([
      anna.put(`${path}/status`, { from: 'new', to: 'done' }),
      bartek.put(`${path}/answered`, { answered: true }),
      ...[...notes, ...notes].map((note, n) => (n % 2 ? anna : bartek).post(`${path}/notes`, note)),
    ]);
    expect(new Set(statuses(answers))).toEqual(new Set([204]));
    const message = await read(path);
    expect(message).toMatchObject({ status: 'done', answeredAt: expect.any(String) });
    expect(message.notes.map(({ author, text }) => `${text} ${author}`).sort()).toEqual(
      notes.map(({ text }, n) => `${text} ${n % 2 ? 'anna' : 'bartek'}`),
    );
  });
});

test('a message can be taken over, but not handed to a name that has no account', async () => {
  const path = await addMessage({ assignee: 'anna' });
  expect((await anna.put(`${path}/assignee`, { from: 'anna', to: 'nikt' })).status).toBe(400);
  expect((await bartek.put(`${path}/assignee`, { from: 'anna', to: 'bartek' })).status).toBe(204);
});

test('a blank note, a reused id and a note over the limit are refused', async () => {
  const note = { id: 'note-0001', author: 'anna', text: 'Tekst', createdAt: new Date() };
  const path = await addMessage({ notes: Array(MAX_NOTES).fill(note) });
  for (const [id, text, status] of [
    ['note-0002', ' \u200b\n', 400],
    ['note-0001', 'Inny tekst', 409],
    ['note-0002', 'Tekst', 409],
  ]) {
    expect((await anna.post(`${path}/notes`, { id, text })).status).toBe(status);
  }
});

test('every edit of a message that is gone says so', async () => {
  const answers = await Promise.all([
    anna.put('/messages/gone/status', { from: 'new', to: 'done' }),
    anna.put('/messages/gone/assignee', { from: null, to: 'anna' }),
    anna.put('/messages/gone/answered', { answered: true }),
    anna.post('/messages/gone/notes', { id: 'note-0001', text: 'Tekst' }),
    anna.post('/messages/gone/deliveries/staff/retry'),
  ]);
  expect(statuses(answers)).toEqual([404, 404, 404, 404, 404]);
});

describe('deliveries', () => {
  const webhookState = async (path) => (await read(path)).deliveries[0]?.state;
  const copies = (text) => received.filter((body) => body.includes(text));

  test('releasing from quarantine sends them', async () => {
    const path = await addMessage({ trap: 'x', contact: { lastName: 'Wstrzymany' } });
    expect(await read(path)).toMatchObject({ quarantineReasons: ['trap'], deliveries: [] });
    await anna.put(`${path}/status`, { from: 'spam', to: 'new' });
    await expect.poll(() => webhookState(path)).toBe('sent');
    expect(copies('Wstrzymany')).toHaveLength(1);
    expect((await read(path)).quarantineReasons).toBeNull();
  });

  test('a failed one can be retried, and a sent one cannot', async () => {
    const webhook = { state: 'failed', attempts: 9, queuedAt: new Date(0), lastError: 'HTTP 500' };
    const path = await addMessage({ deliveries: { webhook }, contact: { lastName: 'Ponowiony' } });
    expect((await anna.post(`${path}/deliveries/webhook/retry`)).status).toBe(204);
    await expect.poll(() => webhookState(path)).toBe('sent');
    expect((await anna.post(`${path}/deliveries/webhook/retry`)).status).toBe(409);
    expect((await anna.post(`${path}/deliveries/$set/retry`)).status).toBe(400);
    expect(copies('Ponowiony')).toHaveLength(1);
  });
});
