import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chooseConsent } from '#testing/browser/browser';
import { BANNER, setUpStage } from '#testing/browser/stage';
import { settle, setUpThirdParty } from '#testing/browser/third-party';
import { chooseInSettings } from '#testing/browser/widget-actions';

const stage = setUpStage();
const tracker = setUpThirdParty();
const accept = (page) => chooseInSettings(page, 'Akceptuj wszystkie');
const withdraw = (page) => chooseInSettings(page, 'Odrzuć wszystkie');
/** Where a script has run, which only a new page can stop. */
const withdrawAndReload = (page) => Promise.all([page.waitForEvent('load'), withdraw(page)]);
const before = (page) => chooseConsent(page, { marketing: true });
const hits = () => tracker.hits.toSorted();

const frame = (attributes = '') =>
  `<iframe data-consent="marketing" data-src="${tracker.url}/film" ${attributes}></iframe>`;
const withoutScripts = () => `${frame('name="film"')}
  <img data-consent="marketing" data-src="${tracker.url}/pixel.svg" hidden>
  <link rel="stylesheet" data-consent="marketing" data-href="${tracker.url}/font.css">`;
const everyKind = () => `${withoutScripts()}
  <script type="text/plain" data-consent="marketing" data-src="${tracker.url}/tag.js"></script>
  <script type="text/plain" data-consent="marketing">
    document.write('<iframe src="${tracker.url}/written"></iframe>');
    document.write('<link rel="stylesheet" href="${tracker.url}/written.css">');
    document.body.append(Object.assign(document.createElement('script'), { text: 'new Image().src = "${tracker.url}/inline.svg"' }));
    document.body.append(Object.assign(document.createElement('script'), { src: '${tracker.url}/added.js' }));
  </script>${BANNER}`;
const EVERY_PATH = [
  '/added.js',
  '/film',
  '/font.css',
  '/inline.svg',
  '/pixel.svg',
  '/tag.js',
  '/written',
  '/written.css',
];

describe('Back', () => {
  it.each(['', 'src="about:blank"'])(
    'after accept and withdrawal leaves the page (%s)',
    async (src) => {
      const { page } = await stage.open('<p>Start</p>');
      const start = page.url();
      await page.goto(stage.publish(frame(src) + BANNER));
      const length = await page.evaluate(() => history.length);
      for (const round of [1, 2]) {
        await accept(page);
        await page.frameLocator('iframe').getByText('Treść').waitFor();
        await withdraw(page);
        await settle(page);
        expect(hits()).toHaveLength(round);
      }
      expect(await page.evaluate(() => history.length)).toBe(length);

      await page.goBack();
      expect(page.url()).toBe(start);
      expect(hits()).toHaveLength(2);
    },
  );

  it('with Turbo fetches again while consent holds, and nothing after a withdrawal', async () => {
    stage.site.put(
      '/turbo.js',
      readFileSync('node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js'),
    );
    const head = `${stage.script}<script src="/turbo.js"></script>
      <script type="text/plain" data-consent="marketing" data-src="${tracker.url}/head.js"></script>`;
    const next = stage.publish(`<p>Druga</p>${BANNER}`, { head });
    const { page } = await stage.open(`${everyKind()}<a href="${next}">Dalej</a>`, {
      head,
      before,
    });
    const visitNext = async () => {
      await page.getByText('Dalej').click();
      await page.getByText('Druga').waitFor();
    };
    const goBack = async () => {
      await page.goBack();
      await page.getByText('Dalej').waitFor();
      await settle(page);
    };
    await expect.poll(hits).toEqual([...EVERY_PATH, '/head.js'].sort());
    await visitNext();
    await goBack();
    await page.frameLocator('[name=film]').getByText('Treść').waitFor();
    expect(hits().filter((path) => path === '/head.js')).toHaveLength(1);

    await visitNext();
    await withdrawAndReload(page);
    await settle(page);
    tracker.hits.length = 0;
    await page.evaluate(() => (window.ran = []));
    await goBack();
    await page.getByRole('button', { name: 'Zezwól i pokaż' }).first().waitFor();

    expect(hits()).toEqual([]);
    expect(await page.evaluate(() => window.ran)).toEqual([]);
  });
});

it.each([
  ['markup', (html) => (document.body.innerHTML = html)],
  [
    'a fragment whose scripts run',
    (html) => document.body.replaceChildren(document.createRange().createContextualFragment(html)),
  ],
])('a copy of the page, restored as %s after a withdrawal, fetches nothing', async (_, restore) => {
  const { page } = await stage.open(withoutScripts() + BANNER, { before });
  const paths = ['/film', '/font.css', '/pixel.svg'];
  await expect.poll(hits).toEqual(paths);
  const html = await page.evaluate(() => document.body.innerHTML);
  await withdraw(page);
  // A busy router: the gates get their turn only after this.
  await page.evaluate(
    `(${restore})(${JSON.stringify(html)}); for (const end = Date.now() + 200; Date.now() < end;);`,
  );
  await settle(page);

  expect(hits()).toEqual(paths);
});

describe('other gated tags', () => {
  it('a stylesheet and an image load with consent, and go with it', async () => {
    const { page } = await stage.open(everyKind());
    const colour = () => page.locator('h1').evaluate((heading) => getComputedStyle(heading).color);
    await settle(page);
    expect(hits()).toEqual([]);
    await accept(page);
    await expect.poll(hits, { timeout: 5000 }).toEqual(EVERY_PATH);
    await expect.poll(colour).toBe('rgb(1, 2, 3)');

    await withdrawAndReload(page);
    expect(await colour()).toBe('rgb(0, 0, 0)');
    expect(await page.locator(':is(img, iframe)[src]').count()).toBe(0);
  });

  it('what cannot be gated is named in the console, once', async () => {
    const warnings = [];
    const { page } = await stage.open(
      `<script type="text/plain" data-consent="statistics"></script>
       <video data-consent="marketing" data-src="/film.mp4"></video>
       <script data-consent="analytics"></script>
       <button data-consent="accept">Własny</button>${BANNER}`,
      { before: (opened) => opened.on('console', (message) => warnings.push(message.text())) },
    );
    await accept(page);

    expect(warnings).toEqual([
      expect.stringContaining('unknown category "statistics"'),
      expect.stringContaining('cannot gate <video'),
      expect.stringContaining('cannot gate <script data-consent="analytics">'),
    ]);
  });
});

describe('a loaded frame', () => {
  it('stays empty when the page stops it', async () => {
    const { page } = await stage.open(frame() + BANNER, { before });
    await page.frameLocator('iframe').getByText('Treść').waitFor();
    await page.locator('iframe').evaluate((element) => (element.src = ''));
    await settle(page);

    expect(hits()).toEqual(['/film']);
  });

  it('follows its data-src and its data-consent, and adds nothing to the history', async () => {
    const { page } = await stage.open(frame() + BANNER, { before });
    const change = (data) =>
      page
        .locator('iframe')
        .evaluate((element, next) => void Object.assign(element.dataset, next), data);
    await page.frameLocator('iframe').getByText('Treść /film').waitFor();
    const length = await page.evaluate(() => history.length);
    await change({ src: `${tracker.url}/drugi` });
    await page.frameLocator('iframe').getByText('Treść /drugi').waitFor();
    await change({ consent: 'analytics' });

    expect(await page.getAttribute('iframe', 'src')).toBeNull();
    expect(await page.evaluate(() => history.length)).toBe(length);
  });

  it('keeps what its attributes say: permissions, referrer, and loading far down the page', async () => {
    const far = '<div style="height:20000px"></div>';
    const lazy = frame('loading="lazy"').replace('/film', '/leniwy');
    const { page } = await stage.open(
      far + frame('allow="fullscreen" referrerpolicy="no-referrer"') + lazy + BANNER,
      { before },
    );
    const body = page.frameLocator('[allow]').locator('p');

    expect(await body.evaluate(() => [document.fullscreenEnabled, document.referrer])).toEqual([
      true,
      '',
    ]);
    expect(hits()).toEqual(['/film']);
  });
});
