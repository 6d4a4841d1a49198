/** @module-tag release */
import { expect, it } from 'vitest';
import { PATHS } from '#testing/browser/page-text';
import { siteSuite } from '#testing/browser/site-suite';

const COMPANY_EMAIL = 'zapytania.ofertowe.cyberbezpieczenstwo@dluga-nazwa.com.pl';
const suite = siteSuite({ env: { COMPANY_EMAIL } });

/** Runs in the page: the words of headings and buttons that stand on two lines. */
function brokenWords() {
  const found = [];
  for (const element of document.querySelectorAll('h1, h2, h3, .button, summary, dt')) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (range.getClientRects().length > 1) found.push(word);
      }
    }
  }
  return found;
}

it('breaks no word of a heading and never scrolls sideways, with a long address', async () => {
  const { page } = await suite.open();
  const faults = [];
  for (const path of PATHS) {
    await page.goto(path);
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    for (const width of [320, 375, 768, 1000, 1024, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const isWider = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
      const found = [...(await page.evaluate(brokenWords)), ...(isWider ? ['too wide'] : [])];
      faults.push(...found.map((fault) => `${path} at ${width}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});
