import { beforeAll, expect, it } from 'vitest';
import { findFaults } from '#contract/content-faults';
import { readText } from '#contract/content-reading';
import { isText, nodesOf } from '#contract/content-tree';
import { CERTIFICATES, PEOPLE, REFERENCES } from '#contract/proof';
import { wordsOf } from '#contract/rich-text';
import { contentWith } from '#testing/api/site-content';
import { noteFields } from '#testing/api/proof';
import { addStaffTo } from '#testing/api/staff-app';
import { axeViolations } from '#testing/browser/browser';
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
  name: 'W'.repeat(100),
  address: 'https://rejestr.example/',
  picture: `${'a'.repeat(24)}-1440x300.webp`,
  pdf: `${'a'.repeat(24)}.pdf`,
  service: 'nis2',
  services: 'nis2 rodo ai-act c-uas audit training',
  flag: 'yes',
};

const RECORDS = Object.fromEntries(
  [PEOPLE, CERTIFICATES, REFERENCES].flatMap((list) =>
    [1, 2, 3, 4, 5].map((id) => [`state:${list}.new-${id}`, 'shown']),
  ),
);
const NEWS_PATHS = ['/aktualnosci', '/aktualnosci/a'];

/** Every text at its limit: the Polish as one word of the widest letter, the English as long words. */
function longestEdits() {
  const leaves = contentWith(RECORDS).parts.flatMap(nodesOf);
  const values = leaves
    .filter(({ type }) => type in LARGEST)
    .map(({ key, type }) => [`value:${key}`, LARGEST[type]]);
  const content = contentWith(Object.fromEntries(values));
  const texts = leaves
    .filter((node) => isText(node) && !node.locked && node.kind !== 'link')
    .flatMap((node) =>
      Object.entries({ pl: 'W', en: 'Telecommunications ' }).map(([lang, filler]) => {
        const kept = (node.keeps ?? []).map((key) => `{${key}}`).join('');
        const room =
          node.maxLength -
          wordsOf(readText(content, { ...node, locked: true, ours: { [lang]: kept } }, lang))
            .length;
        return [`${lang}:${node.key}`, kept + ''.padEnd(room, filler)];
      }),
    );
  return contentWith({ ...RECORDS, ...Object.fromEntries([...values, ...texts]) });
}

beforeAll(async () => {
  const content = longestEdits();
  expect(findFaults(content)).toEqual({});
  await suite.product.database.contentVersions.insertOne({
    _id: new Date().toISOString(),
    edits: content.edits,
    legalVersions: {},
  });
  const long = (length) => 'W'.repeat(length);
  const body = `## ${long(90)}\n\n- ${long(90)}\n\n    ${long(90)}\n\n\`\`\`\n${long(90)}\n\`\`\``;
  const event = {
    startsAt: '2049-10-30T10:00',
    registrationUrl: LARGEST.address,
    place: long(150),
  };
  const fields = { author: 'new-1', service: 'nis2', event };
  const anna = await addStaffTo(suite.product, 'anna');
  await anna.put('/news/a', noteFields('a', fields, { title: long(120), lead: long(400), body }));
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
  await page.route('/pliki/*', (route) => route.fulfill({ path: 'docs/images/home.png' }));
  const overflow = new Set();
  for (const path of [...PATHS, ...NEWS_PATHS]) {
    await page.goto(path);
    await page.$$eval('main details', (all) => all.forEach((details) => (details.open = true)));
    for (const what of await page.evaluate(findOverflow)) overflow.add(what);
    // No other test has these sections filled.
    const proof = { '/': '#referencje', '/o-nas': '#zespol, #certyfikaty' }[path];
    if (proof && width === 320) expect(await axeViolations(page, proof)).toEqual([]);
  }
  expect([...overflow]).toEqual([]);
});
