import { expect, test } from 'vitest';
import { toPolicyUrl } from './policy-url';

test.each([
  [' www.partner.example/cookies ', 'https://www.partner.example/cookies'],
  ['\u200bwww.part\u00adner.example/cookies', 'https://www.partner.example/cookies'],
  ['partner.example:8443/cookies?a=1#b', 'https://partner.example:8443/cookies?a=1#b'],
  ['żółw.example/ciasteczka', 'https://żółw.example/ciasteczka'],
  ['//partner.example/cookies', 'https://partner.example/cookies'],
  ['https:/partner.example/cookies', 'https://partner.example/cookies'],
  ['http://localhost:3000/cookies', 'http://localhost:3000/cookies'],
  ['/polityka.html', '/polityka.html'],
])('%j links to %s', (typed, url) => expect(toPolicyUrl(typed)).toBe(url));

test.each([
  '',
  'cookies',
  'polityka.html',
  '../cookies',
  'polityka cookies',
  'https://',
  'htps://partner.example',
  'https//partner.example',
  'biuro@partner.example',
  'javascript:void(0)',
])('%j is no address', (typed) => expect(toPolicyUrl(typed)).toBeUndefined());
