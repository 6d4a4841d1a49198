import fc from 'fast-check';
import { expect, it } from 'vitest';
import { counted } from '#contract/sentences';
import { typeset } from './typeset';

const visible = (text) => typeset(text).replaceAll('\u00a0', '~');

it.each([
  ['Dane i ryzyko w firmie', 'Dane i~ryzyko w~firmie'],
  ['W domu i w pracy (z kopią)', 'W~domu i~w~pracy (z~kopią)'],
  ['Piszą o źródła i żądania', 'Piszą o~źródła i~żądania'],
  ['art. 6 ust. 1 lit. f RODO', 'art.~6 ust.~1 lit.~f RODO'],
  ['art. 15 ust. 2a ustawy', 'art.~15 ust.~2a ustawy'],
  ['§ 19, poz. 773, ul. Prosta', '§~19, poz.~773, ul.~Prosta'],
  ['do 10 mln euro lub 100 000 zł', 'do 10~mln~euro lub 100~000~zł'],
  ['Słowo "tak" i "nie".', 'Słowo „tak” i~„nie”.'],
  ['Serwis - ta witryna', 'Serwis~– ta witryna'],
  ['3-6 miesięcy, 9:00-17:00', '3–6~miesięcy, 9:00–17:00'],
  ['Od 2027-04-03 obowiązuje', 'Od 3~kwietnia 2027~r. obowiązuje'],
  ['Stan na 2025-10-19.', 'Stan na 19~października 2025~r.'],
])('sets %s', (typed, set) => {
  expect(visible(typed)).toBe(set);
});

it.each([
  '00-014 Warszawa',
  'NIP 123-456-78-90',
  'NIP 12-34-56',
  'biuro1-2@example.com',
  '12-34@example.com',
  'NIST SP 800-115',
  'PN-EN 27001:2023-08',
  'e-mail, C-UAS',
])('leaves %s alone', (text) => {
  expect(typeset(text)).toBe(text);
});

it.each([
  [0, 'miesięcy'],
  [1, 'miesiąc'],
  [2, 'miesiące'],
  [4, 'miesiące'],
  [5, 'miesięcy'],
  [12, 'miesięcy'],
  [14, 'miesięcy'],
  [21, 'miesięcy'],
  [24, 'miesiące'],
  [112, 'miesięcy'],
  [122, 'miesiące'],
])('counts %d %s', (count, noun) => {
  expect(counted(count, 'miesiąc|miesiące|miesięcy')).toBe(`${count}\u00a0${noun}`);
});

it('uses the second of two forms for every count but one', () => {
  expect(visible([1, 3, 180].map((count) => counted(count, 'dzień|dni')).join(', '))).toBe(
    '1~dzień, 3~dni, 180~dni',
  );
});

it('changes nothing in text that it has already set', () => {
  const word = fc.constantFrom(...'a w I art. 5 24 3-6 - "tak" 2027-04-03 mln zł dom'.split(' '));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const once = typeset(words.join(' '));
      expect(typeset(once)).toBe(once);
    }),
    { seed: 3 },
  );
});
