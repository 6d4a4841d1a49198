import { expect, it } from 'vitest';
import { mergeNotes } from './merge';

const TEXT = { slug: 'a', title: 'Tytuł', lead: 'Wstęp', body: 'Treść' };
const note = (pl = {}, fields = {}) => ({ date: '2027-01-01', pl: { ...TEXT, ...pl }, ...fields });
const merge = (mine, theirs, winner = 'mine', before = note()) =>
  mergeNotes({ before, storedBefore: note(), mine, theirs }, winner);

it('joins changes to different fields', () => {
  expect(merge(note({ title: 'Mój' }), note({ lead: 'Jej' }, { en: TEXT }))).toEqual({
    note: note({ title: 'Mój', lead: 'Jej' }, { en: TEXT }),
    clashes: [],
    taken: ['pl.lead', 'en'],
  });
});

it('names a field that both changed, and gives the winner only that', () => {
  expect(merge(note({ title: 'Mój', body: 'Moja' }), note({ title: 'Jej' }), 'theirs')).toEqual({
    note: note({ title: 'Jej', body: 'Moja' }),
    clashes: [{ field: 'pl.title', mine: 'Mój', theirs: 'Jej' }],
    taken: [],
  });
});

it("takes the server's cleaning of a text for nobody's change", () => {
  const typed = note({ title: 'Tytuł ' });
  expect(merge(typed, note({ title: 'Jej' }), 'mine', typed)).toEqual({
    note: note({ title: 'Jej' }),
    clashes: [],
    taken: ['pl.title'],
  });
});
