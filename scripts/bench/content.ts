import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type APIRequestContext, type Page } from 'playwright-core';
import type { Outline } from '#contract/content';
import { isText, nodesOf } from '#contract/content-tree';
import type { ContentView } from '#contract/panel-content';
import { PANEL_HEADER } from '#contract/panel-session';
import { startProduct } from '#testing/api/product';
import { clickInPreview, preview } from '#testing/browser/content-editor';
import { findChromium } from '../setup/chromium';
import { median, type BenchRow } from './row';

const ROUNDS = 15;
const SERVERS = 3;
const BATCH = 200;
/** The longest page. */
const KEY = 'privacy.hero.lead';
const PATH = '/polityka-prywatnosci';

const PASSWORD = 'zażółć gęślą jaźń';

type Staff = APIRequestContext;

async function draft(staff: Staff, changes: object[]): Promise<object> {
  const answer = await staff.put('/api/panel/content/draft', { data: { changes } });
  return { data: { revision: ((await answer.json()) as ContentView).draft.revision } };
}

/** From the press of the button until the slowest process serves the new words. */
async function publication(staff: Staff, urls: string[], word: string): Promise<number> {
  const seen = await draft(staff, [{ slot: `pl:${KEY}`, value: word }]);
  const started = performance.now();
  await staff.post('/api/panel/content/publish', seen);
  await Promise.all(
    urls.map(async (url) => {
      while (!(await (await fetch(url + PATH)).text()).includes(word)) {
        if (performance.now() - started > 30_000) throw new Error('The publication never showed.');
        await sleep(10);
      }
    }),
  );
  return performance.now() - started;
}

/** From the last key of a word, typed at ten a second, until the preview shows that word. */
async function typing(page: Page, word: string): Promise<number> {
  await page.keyboard.press('Control+a');
  await page.keyboard.type(word.slice(0, -1), { delay: 100 });
  const started = performance.now();
  await page.keyboard.type(word.slice(-1));
  await preview(page)
    .locator('body')
    .evaluate(async (body: HTMLElement, typed: string) => {
      while (body.querySelector('.lead')?.textContent !== typed)
        await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, word);
  return performance.now() - started;
}

async function editEveryText(staff: Staff): Promise<void> {
  const { parts } = (await (await staff.get('/api/panel/content/outline')).json()) as Outline;
  const changes = parts
    .flatMap(nodesOf)
    .filter(isText)
    .filter(({ kind, locked }) => kind !== 'link' && !locked)
    .flatMap(({ key, ours }) =>
      Object.entries(ours).map(([lang, text]) => ({
        slot: `${lang}:${key}`,
        value: text.replace(/^\p{L}/u, 'X'),
      })),
    );
  for (let at = 0; at < changes.length; at += BATCH)
    await draft(staff, changes.slice(at, at + BATCH));
  const answer = await staff.post('/api/panel/content/publish', await draft(staff, []));
  if (!answer.ok()) throw new Error(`Publishing every text answered ${answer.status()}.`);
}

export default async function content(): Promise<BenchRow[]> {
  const first = await startProduct();
  const env = { MONGODB_URI: first.env.MONGODB_URI };
  const others = await Promise.all(
    Array.from({ length: SERVERS - 1 }, () => startProduct({ env })),
  );
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await first.cli(['user', 'add', 'anna', '--password-stdin'], { input: PASSWORD });
    const context = await browser.newContext({
      baseURL: first.url,
      viewport: { width: 1440, height: 900 },
      extraHTTPHeaders: { [PANEL_HEADER]: '1' },
    });
    const staff = context.request;
    await staff.post('/api/panel/session', { data: { username: 'anna', password: PASSWORD } });
    const urls = [first, ...others].map(({ url }) => url);
    const rows: BenchRow[] = [];
    for (const [size, prepare] of [
      ['one text', () => null],
      ['every text', editEveryText],
    ] as const) {
      await prepare(staff);
      const published: number[] = [];
      for (let round = 0; round < ROUNDS; round++)
        published.push(await publication(staff, urls, `Wersja${round}x${rows.length}`));

      const page = await context.newPage();
      await page.goto(`${first.url}/panel/tresc?strona=privacy`);
      await clickInPreview(page, KEY);
      const typed: number[] = [];
      for (let round = 0; round < ROUNDS; round++) typed.push(await typing(page, `Tekst${round}`));
      await page.close();

      const row = (work: string, ms: number, atMost: number): BenchRow => ({
        work: `${work}, ${size} edited`,
        unit: 'ms',
        value: ms,
        target: { atMost },
      });
      rows.push(
        row(`A publication shows on ${SERVERS} servers`, median(published), 2000),
        row('Its slowest run', Math.max(...published), 2000),
        row('The preview follows typing', median(typed), 300),
        row('Its slowest run', Math.max(...typed), 300),
      );
    }
    return rows;
  } finally {
    await browser.close();
    for (const product of [...others, first]) await product.stop();
  }
}
