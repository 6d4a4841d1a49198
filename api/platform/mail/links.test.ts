import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markup } from '../markup';
import { withLinks } from './links';

const linksOf = (line) => withLinks(line).markup.match(/(?<=href=")[^"]+/g) ?? [];

it.each([
  ['Oferta: https://firma.pl/a?b=1&c=2.', ['https://firma.pl/a?b=1&#38;c=2']],
  ['(zob. www.firma.de/żółć), firma.pl', ['https://www.firma.de/żółć', 'https://firma.pl']],
  ['„https://firma.pl/a” i <https://firma.pl/b>', ['https://firma.pl/a', 'https://firma.pl/b']],
  ['Firma.PL, firma.de/x, ASP.NET/C#, m.in/lub', ['https://Firma.PL', 'https://firma.de/x']],
  ['Pisz na anna@firma.pl.', ['mailto:anna@firma.pl']],
  ['Dziękuję.Do usług, m.in. sp. z o.o., raport.md, art.6', []],
  ['javascript:alert(1) file:///etc/passwd //firma.example', []],
])('finds the addresses in %s', (line, links) => {
  expect(linksOf(line)).toEqual(links);
});

it('changes no character, and adds nothing but links', () => {
  const piece = fc.constantFrom('https://', 'a.pl', '/', '"', '<b>', ' ', '@', "'", 'www.', '&');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const line = pieces.join('');
      const text = withLinks(line).markup.replace(/<a href="(https|mailto):[^"<>]*">|<\/a>/g, '');
      expect(text).toBe(markup`${line}`.markup);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
