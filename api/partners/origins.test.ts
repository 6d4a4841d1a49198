import { expect, it } from 'vitest';
import { normalizeOrigin, patternsFor } from './origins';

it.each([
  [' HTTPS://Example.COM/ ', 'https://example.com'],
  ['https://example.com:443/kontakt?a=1#b', 'https://example.com'],
  ['example.com:8443', 'https://example.com:8443'],
  ['https://żółw.pl.', 'https://xn--w-uga1v8h.pl'],
  ['*.Żółw.pl/', 'https://*.xn--w-uga1v8h.pl'],
  ['localhost:5173', 'http://localhost:5173'],
  ['http://[::1]:8080/', 'http://[::1]:8080'],
])('reads %j as %s', (typed, origin) => {
  expect(normalizeOrigin(typed)).toBe(origin);
});

it.each([
  ...['', '*', 'null', 'https://', 'https:/example.com', 'ftp://example.com', 'two words.pl'],
  ...[
    'https://*',
    'https://*.pl',
    'https://*.com.pl',
    'https://a.*.example.com',
    'https://*example.com',
  ],
  ...[
    'https://user@example.com',
    'https://a.pl,https://b.pl',
    'https://a.pl/ https://b.pl',
    'javascript:alert(1)',
  ],
])('refuses %j', (typed) => {
  expect(normalizeOrigin(typed)).toBeUndefined();
});

it.each([
  ['https://a.example.com', true],
  ['https://a.b.example.com', true],
  ['https://example.com', false],
  ['http://a.example.com', false],
  ['https://a.example.com:8443', false],
  ['https://badexample.com', false],
  ['https://a.example.com.evil.test', false],
  ['https://evil.test/.example.com', false],
  ['https://*.example.com', false],
])('https://*.example.com covers %s: %s', (origin, covered) => {
  expect(patternsFor(origin).includes('https://*.example.com')).toBe(covered);
});
