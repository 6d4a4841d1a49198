import { expect, it } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { searchTerms, searchWords } from './search-terms';

it('folds case and accents, and splits at punctuation', () => {
  expect(searchWords('ŁÓDŹ, łódź i Bielsko-Biała: Straße NIS2, Київ')).toEqual([
    'lodz',
    'bielsko',
    'biala',
    'strasse',
    'nis2',
    'киів',
  ]);
});

it('has the address, the names and every word and domain, whatever the length of the text', () => {
  const message = Array.from({ length: 1000 }, (_, n) => `slowo${n}.example`).join(' ');
  const terms = searchTerms(enquiry({ email: 'Jan@Żółw.pl', message }));
  expect(terms).toEqual(expect.arrayContaining(['slowo999', 'slowo999.example']));
  expect(terms.slice(0, 3)).toEqual(['jan@zolw.pl', 'zaneta', 'kowalska']);
  expect(terms).toContain('zolw.pl');
});
