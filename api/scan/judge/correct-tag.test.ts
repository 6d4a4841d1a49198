import { expect, it } from 'vitest';
import { isGated, readTags } from '../evidence/tags';
import { gatedOpening } from './correct-tag';

const PAGE = 'https://sklep.example/';
const GATE = 'data-consent="analytics"';

it.each([
  [
    '<script async src=//a.example/a.js>',
    `<script type="text/plain" ${GATE} async data-consent-src=//a.example/a.js>`,
  ],
  [
    `<SCRIPT Type='text/javascript'\r\n  SRC='//a.example/?a&amp;b' nonce="n">`,
    `<script type="text/plain" ${GATE} data-consent-src='//a.example/?a&amp;b' nonce="n">`,
  ],
  [
    '<script type="module" src="//a.example/m.js">',
    `<script type="text/plain" ${GATE} data-type="module" data-consent-src="//a.example/m.js">`,
  ],
  [
    '<script data-cookieconsent="ignore" src="//a.example/">',
    `<script type="text/plain" ${GATE} data-consent-src="//a.example/">`,
  ],
  [
    '<img src="//a.example/1.png" srcset="//a.example/2.png 2x" />',
    `<img ${GATE} data-consent-src="//a.example/1.png" />`,
  ],
  [
    '<img src="/blank.gif" data-src="//a.example/1.png" class="lazy">',
    `<img ${GATE} data-consent-src="//a.example/1.png">`,
  ],
  ['<iframe src=//a.example/embed/>', `<iframe ${GATE} data-consent-src=//a.example/embed/>`],
  [
    '<link href="//a.example/s.css" rel="stylesheet">',
    `<link ${GATE} data-href="//a.example/s.css" rel="stylesheet">`,
  ],
])('gates %s, and it still names the same address', (written, corrected) => {
  const [before] = readTags(written, PAGE);
  expect(before.tag.opening).toBe(written);
  expect(gatedOpening(before.tag, GATE)).toBe(corrected);
  const [after] = readTags(corrected, PAGE);
  expect([isGated(before.tag), isGated(after.tag)]).toEqual([false, true]);
  expect(before.addresses).toEqual(expect.arrayContaining(after.addresses));
  expect(after.addresses).toHaveLength(1);
});

it('reads addresses against <base>, and none from comments, noscript or links that load nothing', () => {
  const source = `<base href="https://cdn.example/x/"><!-- <img src="a.png"> --><link rel="canonical" href="b">
    <noscript><img src="c.png"></noscript>\n<img src="d.png#e">`;
  const loading = readTags(source, PAGE).filter(({ addresses }) => addresses.length > 0);
  expect(loading).toMatchObject([{ addresses: ['https://cdn.example/x/d.png'], tag: { line: 3 } }]);
});
