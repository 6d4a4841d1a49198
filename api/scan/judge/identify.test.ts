import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isAmong } from '#widgets/cookie-banner/consent/clear-cookies';
import { Directory, matchesPattern } from './identify';

it("matches a cookie's name exactly as the banner does when it removes cookies", () => {
  const made = (...units) =>
    fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(made('a', 'b', '.'), made('a', 'b', '.', '*'), (name, pattern) => {
      expect(matchesPattern(name, pattern)).toBe(isAmong([pattern], name));
    }),
    { seed: 15, numRuns: 3000 },
  );
});

it("knows a declared cookie that names the site's own domain, and not one on another", () => {
  const domainCookies = [
    { name: 'nasze', domain: 'sklep.example' },
    { name: 'obce', domain: 'czat.example' },
  ];
  const services = [{ id: 'czat', category: 'functional', hosts: [], cookies: [], domainCookies }];
  const own = { published: { services }, serviceNames: new Map() };
  const directory = new Directory([], own, (host) => host === 'sklep.example');

  expect([directory.byName('nasze')?.id, directory.byName('obce')]).toEqual(['czat', undefined]);
});
