import fc from 'fast-check';
import { HtmlValidate } from 'html-validate';
import { parse } from 'parse5';
import { expect, it } from 'vitest';
import { sampleReport } from '#testing/scan/sample-report';
import { reportAsHtml } from './as-html';
import { reportAsJson } from './as-json';
import { reportAsText } from './as-text';

const PIECES = [
  '<script>',
  '</pre>',
  '<img src=x onerror=1>',
  '"',
  "'",
  '&lt;',
  '`',
  '{leaks}',
  '\x1b[2J',
  '\u202e',
  '\x9b',
  'a',
];
const hostileText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((parts) => parts.join(''));

const skeletonOf = (node) => [
  node.tagName,
  node.attrs?.map(({ name }) => name),
  node.childNodes?.filter(({ tagName }) => tagName).map(skeletonOf),
];

it('keeps what came from the site as text, in a page and in a terminal', () => {
  const plain = skeletonOf(parse(reportAsHtml(sampleReport(), 'pl', { name: 'Reduta' })));
  fc.assert(
    fc.property(hostileText, (text) => {
      expect(skeletonOf(parse(reportAsHtml(sampleReport(text), 'pl', { name: text })))).toEqual(
        plain,
      );
      expect(reportAsText(sampleReport(text), 'en')).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    }),
    { seed: 15, numRuns: 40 },
  );
});

it.each([
  ['pl', 'Wykryto wycieki', '1\u00a0wyciek i proponuje 1\u00a0poprawkę', '1 marca 2026 11:00'],
  ['en', 'Leaks were found', '1 leak, with 1 fix', '1 March 2026 at 11:00'],
])(
  'writes a valid page in %s that needs no other file, with the verdict first',
  async (lang, verdict, ...phrases) => {
    const page = reportAsHtml(sampleReport(), lang, { name: 'Reduta' });
    const { results } = await new HtmlValidate({
      extends: ['html-validate:standard'],
    }).validateString(page);
    expect(results.flatMap(({ messages }) => messages.map(({ message }) => message))).toEqual([]);
    expect(page).toContain(`<html lang="${lang}">`);
    expect(/<h\d>(.*?)</.exec(page)[1]).toBe(verdict);
    for (const phrase of phrases) expect(page).toContain(phrase);
    expect(page.match(/ (src|href)="[^"]*"/g)).toEqual([' src="data:image/jpeg;base64,AAAA"']);
  },
);

it('says which moment was not tested, and does not show it as empty', () => {
  expect(reportAsText(sampleReport(), 'en')).toMatch(
    /t\.example \(unknown\) +Leak +- +Allowed +Not tested/,
  );
});

it('gives JSON the sentences, and not the picture', () => {
  const json = JSON.parse(reportAsJson(sampleReport(), 'en'));
  expect(json.screenshot).toBeUndefined();
  expect(json.fixes[0].text).toMatch(/^Mark this tag.*If this script/);
  expect(json.gaps[0]).toMatchObject({
    reason: 'left',
    text: expect.stringContaining('outside the scan'),
  });
});
