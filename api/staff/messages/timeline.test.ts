import { afterAll, beforeAll, expect, test } from 'vitest';
import { hoursAgo, PASSWORD, startStaffApp } from '#testing/api/staff-app';

let app, anna, bartek;
beforeAll(async () => {
  app = await startStaffApp();
  anna = app.anna;
  bartek = await app.addStaff('bartek');
});
afterAll(() => app.stop());

const addMessage = async (fields?) => `/messages/${await app.addMessage(fields)}`;
const read = async (path) => (await anna.get(path)).body;

test('the timeline has each step once, in order, with who made it', async () => {
  const path = await addMessage();
  const steps = [
    () => anna.put(`${path}/assignee`, { from: null, to: 'anna' }),
    () => anna.post(`${path}/notes`, { id: 'notatka-1', text: '$status' }),
    () => anna.put(`${path}/assignee`, { from: 'anna', to: 'bartek' }),
    () => bartek.put(`${path}/answered`, { answered: true }),
    () =>
      bartek.put('/messages/status', {
        changes: [{ id: path.split('/')[2], from: 'in_progress', to: 'done' }],
      }),
    () => bartek.put(`${path}/outcome`, { outcome: 'won' }),
  ];
  for (const step of steps) {
    await step();
    await step();
  }
  expect((await read(path)).timeline).toMatchObject([
    { actor: 'anna', kind: 'assignee', assignee: 'anna' },
    { actor: 'anna', kind: 'status', status: 'in_progress' },
    { actor: 'anna', kind: 'note', text: '$status' },
    { actor: 'anna', kind: 'assignee', assignee: 'bartek' },
    { actor: 'bartek', kind: 'answered', answered: true },
    { actor: 'bartek', kind: 'status', status: 'done' },
    { actor: 'bartek', kind: 'outcome', outcome: 'won' },
  ]);
});

test('an enquiry that is given back is new again', async () => {
  const path = await addMessage({ status: 'in_progress', assignee: 'anna' });
  await anna.put(`${path}/assignee`, { from: 'anna', to: null });
  expect(await read(path)).toMatchObject({ status: 'new', assignee: null });
});

test('the open enquiries of a removed or demoted account are new again, and an invitee gets none', async () => {
  const leavings = {
    usunieta: () => anna.send('DELETE', '/accounts/usunieta'),
    przeniesiona: () =>
      anna.put('/accounts/przeniesiona', { password: PASSWORD, role: 'marketing' }),
  };
  for (const [assignee, leave] of Object.entries(leavings)) {
    await app.addStaff(assignee);
    const open = await addMessage({ status: 'in_progress', assignee });
    const closed = await addMessage({ status: 'done', assignee });
    await leave();
    expect(await read(open)).toMatchObject({ status: 'new', assignee: null });
    expect(await read(closed)).toMatchObject({ status: 'done', assignee });
  }
  const invitation = { password: PASSWORD, username: 'zaproszona', role: 'consultant' };
  expect((await anna.post('/accounts', invitation)).status).toBe(200);
  expect((await read('/colleagues')).colleagues.map(({ username }) => username)).toEqual([
    'anna',
    'bartek',
  ]);
});

test("an answer's time survives an undo, unless staff say that it was a mistake", async () => {
  const answeredAt = hoursAgo(40).toISOString();
  const path = await addMessage({ answeredAt: new Date(answeredAt) });
  for (let click = 0; click < 2; click++) await anna.put(`${path}/answered`, { answered: false });
  expect(await read(path)).toMatchObject({ answeredAt: null, undoneAnswerAt: answeredAt });
  await anna.put(`${path}/answered`, { answered: true });
  expect(await read(path)).toMatchObject({ answeredAt, undoneAnswerAt: null });

  await anna.put(`${path}/answered`, { answered: false });
  await anna.put(`${path}/answered`, { answered: true, anew: true });
  expect(Date.parse((await read(path)).answeredAt)).toBeGreaterThan(hoursAgo(1).getTime());
});

test('only a closed enquiry has an outcome, and closing it again brings that back', async () => {
  const path = await addMessage();
  expect((await anna.put(`${path}/outcome`, { outcome: 'won' })).status).toBe(409);
  await anna.put(`${path}/status`, { from: 'new', to: 'done' });
  expect((await anna.put(`${path}/outcome`, { outcome: 'constructor' })).status).toBe(400);
  await anna.put(`${path}/outcome`, { outcome: 'lost' });
  await anna.put(`${path}/status`, { from: 'done', to: 'new' });
  expect((await read(path)).outcome).toBeNull();
  await anna.put(`${path}/status`, { from: 'new', to: 'done' });
  expect((await read(path)).outcome).toBe('lost');
  await anna.put(`${path}/outcome`, { outcome: null });
  expect((await read(path)).outcome).toBeNull();
});

test("the newest of the sender's other enquiries stand beside one, however the address was spelt", async () => {
  const ids = [];
  for (let age = 0; age < 7; age++) {
    const email = age % 2 ? 'Stala.Klientka@Example.com' : 'stala.klientka@example.com';
    ids.push(await app.addMessage({ contact: { email }, createdAt: hoursAgo(age) }));
  }
  const { others, otherCount } = await read(`/messages/${ids[0]}/context`);
  expect([others.map(({ id }) => id), otherCount]).toEqual([ids.slice(1, 6), 6]);
});
