import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withoutCarried } from './carried-text';

const CARRIED = 'Wynik: Podmiot ważny.\nSektor: Energia\nProszę o kontakt.';
const ownText = fc.stringMatching(/^[a-z][a-z \n]{0,30}[a-z]$/);
const words = (text) => text.split(/\s+/);

it('leaves all that the visitor wrote before, inside and after the carried text', () => {
  fc.assert(
    fc.property(
      ownText,
      ownText,
      ownText,
      fc.constantFrom(' ', '\n'),
      (before, inside, after, gap) => {
        const message = `${before}\n\n${CARRIED.replace('Energia', `Energia${gap}${inside}`)}${gap}${after}`;
        expect(words(withoutCarried(message, CARRIED))).toEqual(
          words(`${before} ${inside} ${after}`),
        );
      },
    ),
    { seed: 1 },
  );
});

it.each([
  ['Wynik: (chyba) Podmiot ważny.', '(chyba)'],
  ['Wynik: Podmiot ważny', ''],
  ['Nasz wynik to Podmiot ważny!', 'Nasz wynik to'],
  ['Wynik: nie wiemy', 'nie wiemy'],
])('takes out a verdict that was edited to "%s"', (edited, left) => {
  const message = `Energia to nasza branża.\n${CARRIED.replace('Wynik: Podmiot ważny.', edited)}`;
  expect(withoutCarried(message, CARRIED)).toBe(`Energia to nasza branża.\n${left}`.trim());
});

it("leaves the visitor's own lines alone when the carried ones were deleted", () => {
  const message = 'Energia to nasza branża.\nProszę o szybki kontakt, tylko po 15.';
  expect(withoutCarried(message, CARRIED)).toBe(message);
});
