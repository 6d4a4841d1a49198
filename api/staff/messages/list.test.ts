import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { allIds, fromPartner, hoursAgo, startStaffApp } from '#testing/api/staff-app';

let app;

beforeAll(async () => void (app = await startStaffApp()));
beforeEach(() => app.database.messages.deleteMany({}));
afterAll(() => app.stop());

async function addAll(messages) {
  for (const [_id, fields] of Object.entries(messages)) await app.addMessage({ _id, ...fields });
}

test('pages newest first, with no gap or repeat at equal times or when messages arrive', async () => {
  const [older, newer] = [hoursAgo(2), hoursAgo(1)];
  const ids = Array.from({ length: 60 }, (_, n) => `m${String(n).padStart(2, '0')}`);
  for (const [n, _id] of ids.entries()) {
    const status = ['new', 'done', 'spam'][n % 3];
    await app.addMessage({ _id, status, createdAt: n < 20 ? older : newer });
  }
  const { body: first } = await app.anna.get('/messages');
  await app.addMessage();
  const rest = await allIds(app.anna, { cursor: first.nextCursor });
  expect(first.messages).toHaveLength(25);
  expect([...first.messages.map(({ id }) => id), ...rest]).toEqual(ids.toReversed());
});

test('filters by status, service and source, and counts what is open', async () => {
  await addAll({
    fresh: { createdAt: hoursAgo(23.9), contact: { service: 'nis2' } },
    late: {
      createdAt: hoursAgo(24.1),
      status: 'in_progress',
      assignee: 'anna',
      ...fromPartner('A'),
    },
    answered: { createdAt: hoursAgo(30), answeredAt: hoursAgo(1), assignee: 'bartek' },
    done: { createdAt: hoursAgo(31), status: 'done', assignee: 'anna', ...fromPartner('site') },
    spam: { createdAt: hoursAgo(32), trap: 'x', contact: { service: 'nis2' }, ...fromPartner('A') },
  });
  for (const [filter, ids] of [
    [{}, 'fresh late answered done spam'],
    [{ status: 'inbox' }, 'fresh late answered done'],
    [{ status: 'overdue' }, 'late'],
    [{ status: 'mine' }, 'late'],
    [{ status: 'new' }, 'fresh answered'],
    [{ service: 'nis2' }, 'fresh spam'],
    [{ service: 'none' }, 'late answered done'],
    [{ source: 'site' }, 'fresh answered'],
    [{ source: 'partner:site' }, 'done'],
    [{ source: 'partner:A', service: 'nis2', status: 'spam' }, 'spam'],
  ]) {
    expect((await allIds(app.anna, filter)).join(' '), JSON.stringify(filter)).toBe(ids);
  }
  const { body } = await app.anna.get('/messages/counts');
  expect(body).toEqual({ overdue: 1, mine: 1, new: 2, in_progress: 1 });
});

test.each([
  ['2026-01-15', '2026-01-14T23:00Z', '2026-01-15T23:00Z'],
  ['2026-03-29', '2026-03-28T23:00Z', '2026-03-29T22:00Z'],
  ['2026-10-25', '2026-10-24T22:00Z', '2026-10-25T23:00Z'],
])('the day %s runs from midnight to midnight in Warsaw', async (day, start, end) => {
  const at = (time, shift = 0) => ({ createdAt: new Date(Date.parse(time) + shift) });
  await addAll({ before: at(start, -1), first: at(start), last: at(end, -1), after: at(end) });
  expect(await allIds(app.anna, { from: day, to: day })).toEqual(['last', 'first']);
});

test.each([
  'status=lost',
  'status=new&status=done',
  'status[$ne]=new',
  'source=partner:',
  'from=2026-02-30',
  'to=9999-12-31',
  'cursor=abc',
  'text=kowalski',
])('refuses ?%s', async (query) => {
  expect((await app.anna.get(`/messages?${query}`)).status).toBe(400);
});

test('flags a delivery that failed or is failing, and keeps stored internals out', async () => {
  const delivery = (fields) => ({ deliveries: { staff: { attempts: 1, ...fields } } });
  await addAll({
    a: delivery({ state: 'failed', lastError: 'HTTP 500' }),
    b: delivery({ state: 'pending', lastError: 'EAUTH 535' }),
    c: delivery({ state: 'pending' }),
    d: delivery({ state: 'sent', lastError: 'EAUTH 535' }),
  });
  const { body } = await app.anna.get('/messages');
  const flagged = body.messages.filter(({ deliveryFailed }) => deliveryFailed).map(({ id }) => id);
  expect(flagged.sort()).toEqual(['a', 'b']);
  expect(Object.keys((await app.anna.get('/messages/a')).body)).not.toContain('searchTerms');
});
