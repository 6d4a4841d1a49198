import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startStaffApp } from '#testing/api/staff-app';
import { addMonths, DAY, fromNow } from '#platform/time';

// No mail is set up, so no worker touches the deliveries that these tests store.
let app, anna, bartek;
beforeAll(async () => {
  app = await startStaffApp();
  anna = app.anna;
  bartek = await app.addStaff('bartek');
});
afterAll(() => app.stop());

async function add(fields = {}) {
  const id = await app.addMessage(fields);
  const path = `/messages/${id}`;
  return {
    id,
    path,
    stored: () => app.database.messages.findOne({ _id: id }),
    read: async () => (await anna.get(path)).body,
    move: (from, to, more = {}) => anna.put(`${path}/status`, { from, to, ...more }),
    note: () => anna.post(`${path}/notes`, { id: 'notatka-1', text: 'Klient wrócił.' }),
  };
}

const daysLeft = ({ expiresAt }) => Math.round((new Date(expiresAt) - Date.now()) / DAY);
const closedLongAgo = () => ({
  status: 'done',
  createdAt: fromNow(-200 * DAY),
  doneAt: fromNow(-179 * DAY),
  expiresAt: fromNow(DAY),
});
const failed = () => ({ state: 'failed', attempts: 2, queuedAt: new Date(), lastError: 'E 451' });
const waiting = () => ({ ...failed(), state: 'pending', dueAt: new Date(), deferred: ['a@b.pl'] });
const replyWith = (delivery) => ({
  id: 'pierwsza',
  author: 'anna',
  text: 'Oferta',
  createdAt: new Date(),
  sender: { name: 'Anna', address: null, signature: '' },
  delivery,
});

describe('the date of deletion', () => {
  test.each([
    ['POST', 'notes', { id: 'notatka-1', text: 'Klient wrócił.' }],
    ['PUT', 'outcome', { outcome: 'won' }],
    ['PUT', 'answered', { answered: true }],
    ['PUT', 'assignee', { from: null, to: 'bartek' }],
    ['POST', 'deliveries/staff/retry', undefined],
    ['POST', 'replies/pierwsza/retry', undefined],
    ['POST', 'replies/pierwsza/cancel', undefined],
  ])('moves on after %s %s', async (method, route, body) => {
    const fields = { deliveries: { staff: failed() }, replies: [replyWith(failed())] };
    const { path, stored } = await add({ ...closedLongAgo(), ...fields });
    const { doneAt } = await stored();
    expect((await anna.send(method, `${path}/${route}`, body)).status).toBe(204);
    expect(daysLeft(await stored())).toBe(180);
    expect(await stored()).toMatchObject({ doneAt, workedAt: expect.any(Date) });
  });

  test('stays after a refused edit, is never brought forward, and never passes 24 months', async () => {
    const refused = await add(closedLongAgo());
    await anna.put(`${refused.path}/assignee`, { from: 'bartek', to: 'anna' });
    expect(daysLeft(await refused.stored())).toBe(1);

    const later = await add({ ...closedLongAgo(), expiresAt: fromNow(400 * DAY) });
    await later.note();
    expect(daysLeft(await later.stored())).toBe(400);

    const createdAt = fromNow(-700 * DAY);
    const old = await add({ ...closedLongAgo(), createdAt });
    await old.note();
    expect((await old.stored()).expiresAt).toEqual(addMonths(createdAt, 24));
  });

  test('is 30 days after a note on spam', async () => {
    const { note, stored } = await add({ trap: 'x', expiresAt: fromNow(DAY) });
    await note();
    expect(daysLeft(await stored())).toBe(30);
  });

  test('outlasts the retries of a queued reply, however short the period', async ({
    onTestFinished,
  }) => {
    const hasty = await startStaffApp({ RETENTION_HANDLED_DAYS: '1' });
    onTestFinished(hasty.stop);
    const path = `/messages/${await hasty.addMessage({ replies: [replyWith(waiting())] })}`;
    await hasty.anna.put(`${path}/status`, { from: 'new', to: 'done' });
    expect(daysLeft((await hasty.anna.get(path)).body)).toBe(4);
  });

  test('is told when many messages are marked', async () => {
    const createdAt = fromNow(-720 * DAY);
    const ids = [(await add()).id, (await add({ createdAt })).id];
    const changes = ids.map((id) => ({ id, from: 'new', to: 'done' }));
    const { body } = await anna.put('/messages/status', { changes });
    expect(body.firstExpiresAt).toBe(addMonths(createdAt, 24).toISOString());
  });
});

describe('undo', () => {
  const queued = () => ({ deliveries: { staff: waiting() }, replies: [replyWith(waiting())] });
  const STARTS = {
    new: () => ({ status: 'new', suspicion: ['many_links'], ...queued() }),
    in_progress: () => ({ status: 'in_progress', assignee: 'bartek', ...queued() }),
    done: () => ({
      ...closedLongAgo(),
      workedAt: fromNow(-178 * DAY),
      outcome: 'won',
      assignee: 'bartek',
      ...queued(),
    }),
    spam: () => ({ trap: 'x' }),
  };
  const MOVES = Object.keys(STARTS).flatMap((from) =>
    Object.keys(STARTS)
      .filter((to) => to !== from && (from !== 'spam' || to === 'done'))
      .map((to) => [from, to]),
  );
  /** A resumed mail is due at once, and the history keeps both steps. */
  const comparable = (message) =>
    JSON.parse(JSON.stringify(message), (key, value) =>
      ['history', 'changedAt', 'dueAt', 'queuedAt'].includes(key) ? undefined : value,
    );

  test.each(MOVES)('of %s to %s restores all that was there', async (from, to) => {
    const { id, move, stored } = await add(STARTS[from]());
    const before = await stored();
    const ways = [
      () => move(to, from, { undo: true }),
      () => anna.put('/messages/status', { changes: [{ id, from: to, to: from }], undo: true }),
    ];
    for (const undo of ways) {
      await move(from, to);
      expect((await undo()).status).toBeLessThan(300);
      expect((await undo()).status).toBeLessThan(300);
      const after = await stored();
      expect(comparable(after)).toEqual(comparable(before));
      if (before.replies) expect(after.replies[0].delivery.dueAt).toBeInstanceOf(Date);
    }
  });

  test('is refused after later work, after a release, and when it would delete at once', async () => {
    const worked = await add(closedLongAgo());
    await worked.move('done', 'new');
    await worked.note();
    expect((await worked.move('new', 'done', { undo: true })).status).toBe(409);

    const released = await add({ trap: 'x' });
    await released.move('spam', 'new');
    expect((await released.move('new', 'spam', { undo: true })).status).toBe(409);

    const stale = await add(closedLongAgo());
    await stale.move('done', 'new');
    const past = { $set: { 'undo.before.expiresAt': fromNow(-DAY) } };
    await app.database.messages.updateOne({ _id: stale.id }, past);
    expect((await stale.move('new', 'done', { undo: true })).status).toBe(409);
  });

  test('does not give an enquiry back to someone who has left meanwhile', async () => {
    const { move, read } = await add({ status: 'in_progress', assignee: 'odeszla' });
    await move('in_progress', 'spam');
    await move('spam', 'in_progress', { undo: true });
    expect(await read()).toMatchObject({ status: 'in_progress', assignee: null });
  });

  test('leaves a mail in flight with its worker', async () => {
    const { move, stored } = await add({ replies: [replyWith({ ...waiting(), leaseId: 'one' })] });
    await move('new', 'spam');
    await move('spam', 'new', { undo: true });
    const [{ delivery }] = (await stored()).replies;
    expect(delivery).toMatchObject({ state: 'pending', leaseId: 'one' });
    expect(delivery.dueAt.getTime()).toBeGreaterThan(Date.now());
  });

  test('keeps its record out of exports', async () => {
    const email = 'cofnieta@example.com';
    await (await add({ contact: { email } })).move('new', 'done');
    const { body } = await anna.post('/person/export', { email, format: 'json' });
    expect(Object.keys(body[0])).not.toContain('undo');
  });
});

test('a release from spam sends the reply that the mark had stopped, unless it was cancelled', async () => {
  for (const [cancel, state] of [
    [false, 'pending'],
    [true, 'skipped'],
  ]) {
    const { path, move, stored } = await add({ replies: [replyWith(waiting())] });
    await move('new', 'spam');
    if (cancel) expect((await anna.post(`${path}/replies/pierwsza/cancel`)).status).toBe(204);
    await move('spam', 'new');
    expect((await stored()).replies[0].delivery.state).toBe(state);
  }
});

test('the second of two people to choose an outcome is told', async () => {
  const { path, read } = await add(closedLongAgo());
  await anna.put(`${path}/outcome`, { from: null, outcome: 'won' });
  expect(await bartek.put(`${path}/outcome`, { from: null, outcome: 'lost' })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('Wygrana') },
  });
  expect((await bartek.put(`${path}/outcome`, { from: null, outcome: 'won' })).status).toBe(204);
  expect((await read()).outcome).toBe('won');
  await bartek.put(`${path}/outcome`, { from: 'won', outcome: 'lost' });
  expect((await read()).outcome).toBe('lost');
});

test('an enquiry that is moved to the new ones has no owner, and its history says so', async () => {
  const { id, read } = await add({ status: 'in_progress', assignee: 'bartek' });
  await anna.put('/messages/status', { changes: [{ id, from: 'in_progress', to: 'new' }] });
  expect(await read()).toMatchObject({
    assignee: null,
    timeline: [{ kind: 'status' }, { kind: 'assignee', assignee: null }],
  });
});

test('spam is not handed over, and its failed reply is not sent again', async () => {
  const { path, read } = await add({ status: 'spam', replies: [replyWith(failed())] });
  for (const answer of [
    await anna.put(`${path}/assignee`, { from: null, to: 'bartek' }),
    await anna.post(`${path}/replies/pierwsza/retry`),
  ]) {
    expect(answer).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('w spamie') },
    });
  }
  expect((await read()).assignee).toBeNull();
});

test('a retry of what is being sent this moment is no error, and sends nothing twice', async () => {
  const inFlight = { ...waiting(), dueAt: fromNow(DAY), leaseId: 'one' };
  const fields = { deliveries: { staff: inFlight }, replies: [replyWith(inFlight)] };
  const { path, stored } = await add(fields);
  for (const route of ['deliveries/staff', 'replies/pierwsza']) {
    expect((await anna.post(`${path}/${route}/retry`)).status).toBe(204);
  }
  expect(await stored()).toMatchObject(fields);
});
