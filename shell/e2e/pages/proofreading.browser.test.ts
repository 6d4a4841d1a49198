import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { HtmlValidate } from 'html-validate';
import { beforeAll, expect, it } from 'vitest';
import { FONT_CHARACTERS } from '#scripts/assets/font-characters';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { PATHS_WITH_404, readText, ROUTES_WITH_404 } from '#testing/browser/page-text';
import { siteSuite } from '#testing/browser/site-suite';
import { LANGUAGES } from '#contract/language';
import { editionWith } from '#testing/api/site-content';

const suite = siteSuite();
const pages = new Map();

beforeAll(async () => {
  allowConsoleErrors(failedRequest('/404'));
  const { page } = await suite.open({ javaScriptEnabled: false });
  for (const { path, lang } of ROUTES_WITH_404) {
    const html = await (await page.goto(path)).text();
    const all = (selector, attribute) =>
      page.$$eval(
        selector,
        (found, name) => found.map((e) => (name ? e.getAttribute(name) : e.textContent)),
        attribute,
      );
    pages.set(path, {
      lang,
      html,
      ids: await all('[id]', 'id'),
      links: await all('a', 'href'),
      terms: await all('abbr'),
      unseen: [
        ...(await all(
          'title, option, svg text, [role=tooltip], .self-check :is(label, legend, p, li)',
        )),
        ...(await all('[aria-label]', 'aria-label')),
        ...(await all('[title]', 'title')),
        ...(await all('optgroup', 'label')),
        ...(await all('meta:is([name=description], [name=keywords])', 'content')),
      ],
      allText: await readText(page, 'body', { without: `[lang]:not([lang=${lang}])` }),
      prose: await readText(page, 'body', { without: '[lang], #contact-form, .self-check' }),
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
  const { prose, lang } = pages.get(path);
  expect(prose.match(/(?:"| - |\d{4}-\d\d-\d\d|[{}[\]|*]|\.\.|undefined).{0,20}/g)).toBeNull();
  // Menu entries and the labels of drawings are too short to wrap.
  const sentences = prose.split('\n').filter((line) => line.length > 20);
  const unjoined = { pl: /(?:^|\s)[aiouwz] |\bart\. /i, en: /\bArticles? \d|'/ }[lang];
  expect(sentences.filter((line) => unjoined.test(line))).toEqual([]);
  expect([...new Set(prose)].filter((sign) => !`${FONT_CHARACTERS}\n\t`.includes(sign))).toEqual(
    [],
  );
});

const pagesIn = (lang) => [...pages.values()].filter((page) => page.lang === lang);

it.each(LANGUAGES)('uses every abbreviation of the %s glossary', (lang) => {
  const used = pagesIn(lang).flatMap(({ terms }) => terms);
  expect([...editionWith({}, lang).glossary.keys()].filter((term) => !used.includes(term))).toEqual(
    [],
  );
});

it('links from an English page to a Polish one only in the switch and the legal note', () => {
  for (const { path, kind } of ROUTES_WITH_404.filter(({ lang }) => lang === 'en')) {
    const toPolish = pages.get(path).links.filter((href) => /^\/(?!en\b)/.test(href));
    expect(toPolish, path).toHaveLength(kind === 'legal' ? 2 : 1);
  }
});

/** Every word of an edition: what its pages show or hold for later, and the self-check's results. */
function wordsOf(lang) {
  const { pages: copy, shell } = editionWith({}, lang);
  const { grounds, remarks, verdicts, deadlines, result, sizes } = copy.nis2.selfCheck.words;
  const { transfers } = copy.privacy.sections.thirdCountries.blocks.transfers;
  const text = [
    ...pagesIn(lang).flatMap(({ allText, unseen }) => [allText, ...unseen]),
    ...[...Object.values(grounds), remarks, verdicts, deadlines, result, sizes, shell.theme]
      .flatMap(Object.values)
      .flat()
      .filter((value) => typeof value === 'string'),
    transfers.noneInUsa,
  ].join('\n');
  return [...new Set(text.replace(/\S+@\S+/g, '').match(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu))];
}

const DICTIONARIES = { pl: 'pl_PL', en: 'en_GB' };
const hunspell = (lang) => ['-i', 'utf-8', '-d', DICTIONARIES[lang], '-l'];
const hasHunspell = Object.keys(DICTIONARIES).every(
  (lang) => spawnSync('hunspell', hunspell(lang), { input: '' }).status === 0,
);

function knownWords(lang) {
  return readFileSync(new URL(`known-words.${lang}.txt`, import.meta.url), 'utf8').split('\n');
}

// Like Cypress, the dictionaries are optional on a laptop and required in CI. A Polish word that is
// left on an English page is a misspelling there, and so is an American spelling.
it.runIf(hasHunspell || process.env.CI).each([
  ['pl', ['kontrolnybłont']],
  ['en', ['color', 'wykrycie']],
])('passes the spell check in %s', (lang, planted) => {
  const known = knownWords(lang);
  const words = wordsOf(lang).filter((word) => !known.includes(word.toLowerCase()));
  const input = [...words, ...planted].join('\n');
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const misspelt = execFileSync('hunspell', hunspell(lang), { input, env, encoding: 'utf8' });
  expect(misspelt.trim().split('\n')).toEqual(planted);
});

it('has no Polish on an English page, in its text, attributes or structured data', () => {
  const known = knownWords('en');
  const english = new Set(wordsOf('en').map((word) => word.toLowerCase()));
  const polishOnly = new Set(
    wordsOf('pl').filter((word) => word.length > 3 && !english.has(word.toLowerCase())),
  );
  for (const { html } of pagesIn('en')) {
    // Addresses, the switch and the postal address in the structured data are Polish by right.
    const source = html.replace(
      /<(style|template)\b.*?<\/\1>|"(http:[^"]*|\/[^"]*|Warszawa)"|– Polski|\S+@\S+/gs,
      '',
    );
    const isPolish = (word) => polishOnly.has(word) || /[ąćęłńóśźż]/i.test(word);
    const found = source.match(/\p{L}+/gu).filter(isPolish);
    expect(found.filter((word) => !known.includes(word.toLowerCase()))).toEqual([]);
  }
});
