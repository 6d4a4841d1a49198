import { expect, it } from 'vitest';
import { typeset } from './typeset-english';

it.each([
  ['From 2027-04-03.', 'From 3~April 2027.'],
  ['the entity\'s "head"', 'the entity’s ‘head’'],
  ['Articles 13-14 - Annex III', 'Articles~13–14~– Annex~III'],
  ['9:00-17:00, 00-014 Warsaw, SP 800-115', '9:00–17:00, 00-014 Warsaw, SP 800-115'],
  ['€10 million, PLN 100,000', '€10~million, PLN~100,000'],
])('sets %j', (typed, set) => {
  expect(typeset(typed).replaceAll('\u00a0', '~')).toBe(set);
});
