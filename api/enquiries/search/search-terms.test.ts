import { expect, it } from 'vitest';
import { enquiry } from '../../../scripts/testing/api/enquiry';
import { MAX_SEARCH_TERMS, searchTerms, searchWords } from './search-terms';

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

it('is bounded, and keeps the address and names whatever the length of the text', () => {
  const message = Array.from({ length: 1000 }, (_, n) => `slowo${n}.example`).join(' ');
  const terms = searchTerms(enquiry({ email: 'Jan@Żółw.pl', message }));
  expect(terms).toHaveLength(MAX_SEARCH_TERMS);
  expect(terms.slice(0, 3)).toEqual(['jan@zolw.pl', 'zaneta', 'kowalska']);
  expect(terms).toContain('zolw.pl');
});
