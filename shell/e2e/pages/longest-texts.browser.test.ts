import { beforeAll, expect, it } from 'vitest';
import { findFaults } from '#contract/content-faults';
import { readText } from '#contract/content-reading';
import { isText, nodesOf } from '#contract/content-tree';
import { wordsOf } from '#contract/rich-text';
import { contentWith } from '#testing/api/site-content';
import { PATHS } from '#testing/browser/page-text';
import { siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite({ env: {} });

const LARGEST = {
  date: '2049-10-30',
  count: '999',
  amount: '9999999.99',
  range: '98-99',
  hours: '10:00-23:59',
  percent: '9999%',
};

/** Every text at its limit: the Polish as one word of the widest letter, the English as long words. */
function longestEdits() {
  const leaves = contentWith().parts.flatMap(nodesOf);
  const values = leaves
    .filter(({ type }) => type in LARGEST)
    .map(({ key, type }) => [`value:${key}`, LARGEST[type]]);
  const content = contentWith(Object.fromEntries(values));
  const texts = leaves
    .filter((node) => isText(node) && !node.locked && node.kind !== 'link')
    .flatMap((node) =>
      Object.entries({ pl: 'W', en: 'Telecommunications ' }).map(([lang, filler]) => {
        const kept = node.keeps.map((key) => `{${key}}`).join('');
        const room =
          node.maxLength -
          wordsOf(readText(content, { ...node, locked: true, ours: { [lang]: kept } }, lang))
            .length;
        return [`${lang}:${node.key}`, kept + ''.padEnd(room, filler)];
      }),
    );
  return contentWith(Object.fromEntries([...values, ...texts]));
}

beforeAll(async () => {
  const content = longestEdits();
  expect(findFaults(content)).toEqual({});
  await suite.product.database.contentVersions.insertOne({
    _id: new Date().toISOString(),
    edits: content.edits,
    legalVersions: {},
  });
});

/**
 * Text that is past the window's edge, or wider than the box that holds it. The top bar ends in an
 * ellipsis instead, and a drawing's label has room for words but not for a row of Ws.
 */
function findOverflow() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = new Set(document.documentElement.scrollWidth > innerWidth ? ['the page'] : []);
  const range = document.createRange();
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (
      !parent.checkVisibility({ visibilityProperty: true }) ||
      parent.closest('.visually-hidden, .skip-link, thead, option, form, .top-bar, :lang(pl) svg')
    )
      continue;
    range.selectNode(walker.currentNode);
    const { left, right } = range.getBoundingClientRect();
    const box = parent
      .closest('p, li, dd, dt, td, th, h1, h2, h3, summary, .button, div')
      .getBoundingClientRect();
    if (left < -1 || right > Math.min(innerWidth, box.right) + 1) {
      found.add(
        `${location.pathname} ${parent.closest('[class]').getAttribute('class')} ${parent.tagName}`,
      );
    }
  }
  return [...found];
}

it.each([320, 768, 1024])('fits the longest texts that are allowed at %d px', async (width) => {
  const { page } = await suite.open({ viewport: { width, height: 800 } });
  await expect.poll(async () => (await fetch(suite.product.url)).text()).toContain('WWWW');
  const overflow = new Set();
  for (const path of PATHS) {
    await page.goto(path);
    await page.$$eval('main details', (all) => all.forEach((details) => (details.open = true)));
    for (const what of await page.evaluate(findOverflow)) overflow.add(what);
  }
  expect([...overflow]).toEqual([]);
});
