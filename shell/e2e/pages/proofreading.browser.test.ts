import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { HtmlValidate } from 'html-validate';
import { beforeAll, expect, it } from 'vitest';
import { FONT_CHARACTERS } from '../../../scripts/assets/font-characters';
import { allowConsoleErrors, failedRequest } from '../../../scripts/testing/browser/console-errors';
import { PATHS_WITH_404, readText } from '../../../scripts/testing/browser/page-text';
import { siteSuite } from '../../../scripts/testing/browser/site-suite';
import { GROUNDS, REMARKS, SIZES } from '../../site/pages/nis2/self-check/explanations';
import { GLOSSARY } from '../../site/text/glossary';

const suite = siteSuite();
const pages = new Map();

beforeAll(async () => {
  allowConsoleErrors(failedRequest('/404'));
  const { page } = await suite.open({ javaScriptEnabled: false });
  for (const path of PATHS_WITH_404) {
    const html = await (await page.goto(path)).text();
    const all = (selector, attribute) =>
      page.$$eval(
        selector,
        (found, name) => found.map((e) => (name ? e.getAttribute(name) : e.textContent)),
        attribute,
      );
    pages.set(path, {
      html,
      ids: await all('[id]', 'id'),
      links: await all('a', 'href'),
      terms: await all('abbr'),
      unseen: [
        ...(await all('title, option, .self-check :is(label, legend, p, li)')),
        ...(await all('[aria-label]', 'aria-label')),
        ...(await all('meta:is([name=description], [name=keywords])', 'content')),
      ],
      prose: await readText(page, 'body', { without: '[lang=en], #contact-form, .self-check' }),
    });
  }
});

const validator = new HtmlValidate({ extends: ['html-validate:standard'] });

it.each(PATHS_WITH_404)('%s is valid HTML', async (path) => {
  const { results } = await validator.validateString(pages.get(path).html);
  const errors = results.flatMap(({ messages }) => messages);
  expect(
    errors.map(({ ruleId, message, selector }) => `${ruleId}: ${message} ${selector}`),
  ).toEqual([]);
});

it.each(PATHS_WITH_404)('%s has no dead link', (path) => {
  const { links } = pages.get(path);
  const dead = links.filter((href) => {
    if (/^(tel:\+\d+|mailto:\S+@\S+|https:\/\/\S+)$/.test(href)) return false;
    const { pathname, hash } = new URL(href, `http://site${path}`);
    const target = pages.get(pathname);
    return !target || (hash && !target.ids.includes(hash.slice(1)));
  });
  expect(links.length).toBeGreaterThan(20);
  expect(dead).toEqual([]);
});

it.each(PATHS_WITH_404)('%s is typeset, with no mark left over and no glyph missing', (path) => {
  const { prose, terms } = pages.get(path);
  expect(prose.match(/(?:"| - |\d{4}-\d\d-\d\d|[{}[\]|*]|\.\.|undefined).{0,20}/g)).toBeNull();
  // Menu entries and the labels of drawings are too short to wrap.
  const sentences = prose.split('\n').filter((line) => line.length > 20);
  expect(sentences.filter((line) => /(?:^|\s)[aiouwz] |\bart\. /i.test(line))).toEqual([]);
  expect([...new Set(prose)].filter((sign) => !`${FONT_CHARACTERS}\n\t`.includes(sign))).toEqual(
    [],
  );
  expect(terms.filter((term) => !GLOSSARY[term])).toEqual([]);
});

it('explains every abbreviation of the glossary somewhere', () => {
  const used = [...pages.values()].flatMap(({ terms }) => terms);
  expect(Object.keys(GLOSSARY).filter((term) => !used.includes(term))).toEqual([]);
});

const HUNSPELL = ['-i', 'utf-8', '-d', 'pl_PL', '-l'];
const hasHunspell = spawnSync('hunspell', HUNSPELL, { input: '' }).status === 0;

// Like Cypress, the dictionary is optional on a laptop and required in CI.
it.runIf(hasHunspell || process.env.CI)('passes the spell check of hunspell-pl', () => {
  const known = readFileSync(new URL('known-words.txt', import.meta.url), 'utf8').split('\n');
  const text = [
    ...[...pages.values()].flatMap(({ prose, unseen }) => [prose, ...unseen]),
    ...[GLOSSARY, GROUNDS, REMARKS, SIZES].flatMap(Object.values).flat(),
    'kontrolnybłont',
  ].join('\n');
  const words = new Set(
    text.replace(/\S+@\S+/g, '').match(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu),
  );
  const input = [...words].filter((word) => !known.includes(word.toLowerCase())).join('\n');
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const misspelt = execFileSync('hunspell', HUNSPELL, { input, env, encoding: 'utf8' });
  expect(misspelt.trim().split('\n')).toEqual(['kontrolnybłont']);
});
