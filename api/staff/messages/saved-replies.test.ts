import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startStaffApp } from '#testing/api/staff-app';
import { fillBlanks } from '#contract/saved-replies';

let app;
beforeAll(async () => void (app = await startStaffApp()));
afterAll(() => app.stop());

const list = async () => (await app.anna.get('/saved-replies')).body.savedReplies;
const save = (id, fields) =>
  app.anna.put(`/saved-replies/${id}`, { title: 'Oferta', lang: 'pl', text: 'Tak', ...fields });

test('a saved reply is stored once, and an edit of an older copy overwrites nothing', async () => {
  for (const [id, title] of [
    ['a', 'Zamknięcie'],
    ['b', 'Łączność'],
    ['b', 'Łączność'],
  ]) {
    expect((await save(id, { title })).status).toBe(204);
  }
  expect((await list()).map(({ title }) => title)).toEqual(['Łączność', 'Zamknięcie']);

  for (let click = 0; click < 2; click++)
    expect((await save('a', { text: 'Nowa', revision: 1 })).status).toBe(204);
  expect((await save('a', { text: 'Spóźniona', revision: 1 })).status).toBe(409);
  await app.anna.send('DELETE', '/saved-replies/b');
  expect((await save('b', { revision: 1 })).status).toBe(409);
  expect(await list()).toMatchObject([{ id: 'a', text: 'Nowa', revision: 2 }]);
});

test('a blank that cannot be filled is named before it reaches a client', async () => {
  const { status, body } = await save('c', { text: 'Dzień dobry, {imie} {stanowisko}' });
  expect([status, body.errors.text]).toEqual([
    400,
    expect.stringContaining('Nie ma pola {stanowisko}'),
  ]);
});

test('what a client typed fills a blank as it is, and a missing value leaves the blank', () => {
  const typed = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom('$&', '{nazwisko}', "$'"));
  fc.assert(
    fc.property(
      typed,
      fc.constantFrom('{imię}', '{ Imie }', '{IMIĘ}', '{imie\u0328}'),
      (firstName, blank) => {
        const client = { firstName, lastName: 'Nowak', company: null, service: null, lang: 'pl' };
        expect(fillBlanks(`${blank} z {firma}`, client)).toBe(`${firstName} z {firma}`);
      },
    ),
    { seed: 13 },
  );
});
