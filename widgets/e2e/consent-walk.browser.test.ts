import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { htmlPage } from '#testing/browser/partner-site';
import { BANNER, setUpStage } from '#testing/browser/stage';
import { setUpThirdParty } from '#testing/browser/third-party';

const SEED = Number(process.env.WALK_SEED ?? 20261226);
const WALKS = Number(process.env.WALKS ?? 2);
const STEPS = 22;
const CATEGORIES = ['analytics', 'marketing'];

const tracker = setUpThirdParty();

/** Each path starts with the category that it needs, and its name is used once. */
const TAGS = {
  script: (url) => `<script type="text/plain" data-src="${url}.js"`,
  // As a chat does: it keeps calling home, and adds from a timer a frame that does the same.
  chat: (url) => `<script type="text/plain" data-consent-src="${url}.chat"`,
  frame: (url) =>
    `<iframe name="${url.split('/').at(-1)}" height="40" data-consent-src="${url}.live"`,
  image: (url) => `<img alt="" data-src="${url}.svg"`,
  link: (url) => `<link rel="stylesheet" data-href="${url}.css"`,
};
function tag(kind, category, name) {
  const start = TAGS[kind](`${tracker.url}/${category}/${name}-${kind}`);
  return `${start} data-consent="${category}">${{ script: '</script>', chat: '</script>', frame: '</iframe>' }[kind] ?? ''}`;
}

/** A script that has run answers a restore from the back-forward cache, as trackers do. */
const listener = (category) => `<script type="text/plain" data-consent="${category}">
  addEventListener('pageshow', (event) => event.persisted && fetch('${tracker.url}/${category}/restored', { mode: 'no-cors' }))</script>`;

/** The simplest router that restores a copy of the DOM. */
const ROUTER = `<script>
  const copies = {};
  let shown = location.hash;
  addEventListener('popstate', () => {
    const main = document.querySelector('main');
    copies[shown] = main.innerHTML;
    shown = location.hash;
    main.innerHTML = copies[shown] ?? '${BANNER}';
  });
</script>`;

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      do: fc.constant('choose'),
      granted: fc.subarray(CATEGORIES),
      inOtherTab: fc.boolean(),
    }),
  },
  {
    weight: 7,
    arbitrary: fc.record({
      do: fc.constantFrom('navigate', 'route', 'back', 'back', 'forward', 'reload'),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      do: fc.constant('add'),
      kind: fc.constantFrom(...Object.keys(TAGS)),
      category: fc.constantFrom(...CATEGORIES),
    }),
  },
);
const walks = fc.sample(fc.array(step, { minLength: STEPS, maxLength: STEPS }), {
  seed: SEED,
  numRuns: WALKS,
});

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe('random walks with the back-forward cache', () => randomWalks(true));
describe('random walks without it', { tags: 'release' }, () => randomWalks(false));

function randomWalks(backForwardCache) {
  const stage = setUpStage('embed', { backForwardCache });
  let count = 0;

  function publish() {
    const name = `p${++count}`;
    const tags = CATEGORIES.flatMap((category) => [
      ...Object.keys(TAGS).map((kind) => tag(kind, category, `${name}${category[0]}`)),
      listener(category),
    ]);
    stage.site.put(`/${name}`, htmlPage(BANNER + tags.join(''), stage.script + ROUTER));
    return `${stage.origin}/${name}`;
  }

  // Playwright loses track of a page that comes back from the cache, so the tabs are driven directly.
  async function driverOf(page) {
    const session = await page.context().newCDPSession(page);
    const run = async (code) => {
      const answer = await session
        .send('Runtime.evaluate', { expression: code, returnByValue: true, userGesture: true })
        .catch((error) => {
          // A page that is being left cannot answer.
          if (!/context|navigated|closed/i.test(error.message)) throw error;
        });
      if (answer?.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description);
      return answer?.result.value;
    };
    const until = (code) =>
      expect.poll(() => run(code), { timeout: 10_000, message: code }).toBe(true);
    return { run, until, session };
  }

  async function choose({ run, until }, granted) {
    const inBanner = (selector) =>
      `document.querySelector('reduta-cookie-banner').shadowRoot.querySelector('${selector}')`;
    await run('Reduta.consent.open()');
    await until(`!!${inBanner('dialog')}`);
    for (const category of CATEGORIES) {
      const toggle = inBanner(`[name=${category}]`);
      await run(`${toggle}.checked !== ${granted.includes(category)} && ${toggle}.click()`);
    }
    await run(`${inBanner('dialog [part=secondary-button]')}.click()`);
    await until(`!${inBanner('dialog')}`);
  }

  it(`Back ${backForwardCache ? 'restores' : 'reloads'} a page of the walks`, async () => {
    const first = publish();
    const { page } = await stage.open(first);
    const tab = await driverOf(page);
    await choose(tab, CATEGORIES);
    await expect.poll(() => tracker.hits).toContain('/marketing/added.live');
    await pause(300);
    await tab.run('window.wasLeft = true');
    await page.goto(publish());
    await tab.run('history.back()');
    await tab.until(`location.href === '${first}' && document.readyState === 'complete'`);

    expect(await tab.run(`'wasLeft' in window`)).toBe(backForwardCache);
  });

  it.each(walks.map((steps, index) => [index, steps]))(
    `walk %i of seed ${SEED}: what is allowed loads, and nothing else`,
    async (_, steps) => {
      const { page } = await stage.open(publish());
      const otherPage = await page.context().newPage();
      await otherPage.goto(stage.publish(BANNER));
      await page.bringToFront();
      const [tab, otherTab] = [await driverOf(page), await driverOf(otherPage)];
      let granted = [];
      // The last test's pages went on calling until they were closed.
      tracker.hits.length = 0;

      async function travel(distance) {
        const { currentIndex, entries } = await tab.session.send('Page.getNavigationHistory');
        const entry = entries[currentIndex + distance];
        if (!entry?.url.startsWith('http')) return;
        await tab.run(`history.go(${distance})`);
        await tab.until(`location.href === '${entry.url}'`);
      }
      const load = async (code) => {
        await tab.run(
          `window.leaving = performance.now(); addEventListener('pagehide', () => delete window.leaving); ${code}`,
        );
        await tab.until('!window.leaving');
      };
      const ACTIONS = {
        async choose(action) {
          await choose(action.inOtherTab ? otherTab : tab, action.granted);
          granted = action.granted;
          // What was under way at the choice may still arrive, until the page has been replaced.
          await pause(100);
          await tab.until(
            `document.readyState === 'complete' && !(window.chats ?? []).some((name) => !Reduta.consent.has(name))`,
          );
          await pause(100);
          for (const path of tracker.hits.splice(0)) {
            if (/from-(timer|frame)$/.test(path)) continue;
            tracker.hits.push(path);
          }
        },
        navigate: () => load(`location.href = '${publish()}'`),
        reload: () => load('location.reload()'),
        route: () => tab.run(`location.hash = 'r${++count}'`),
        back: () => travel(-1),
        forward: () => travel(1),
        add: ({ kind, category }) =>
          tab.run(
            `document.querySelector('main').insertAdjacentHTML('beforeend', '${tag(kind, category, `n${++count}`)}')`,
          ),
      };

      const asked = new Set();
      for (const [index, action] of steps.entries()) {
        const story = JSON.stringify(steps.slice(0, index + 1));
        const { entries: before } = await tab.session.send('Page.getNavigationHistory');
        await ACTIONS[action.do](action);
        await pause(50);
        await tab.until(
          `document.readyState === 'complete' && ${JSON.stringify(CATEGORIES)}.filter(window.Reduta.consent.has).join() === '${granted}'`,
        );

        const allowedOnPage =
          await tab.run(`[...document.querySelectorAll('[data-consent]:is([data-consent-src], [data-src], [data-href])')]
        .filter(({ dataset }) => Reduta.consent.has(dataset.consent))
        .map(({ dataset }) => new URL(dataset.consentSrc ?? dataset.src ?? dataset.href).pathname)`);
        const missing = () =>
          allowedOnPage.filter((path) => !asked.has(path) && !tracker.hits.includes(path));
        await expect.poll(missing, { timeout: 10_000, message: story }).toEqual([]);
        // Long enough for a request that should not be made to arrive.
        await pause(150);

        const hits = tracker.hits.splice(0);
        for (const path of hits) asked.add(path);
        expect(
          hits.filter((path) => !granted.includes(path.split('/')[1])),
          story,
        ).toEqual([]);
        const shownFrames = await tab.run(
          `[...document.querySelectorAll('iframe')].filter((frame) => !frame.contentDocument).map(({ src }) => new URL(src).pathname.split('/')[1])`,
        );
        expect(
          shownFrames.filter((category) => !granted.includes(category)),
          story,
        ).toEqual([]);
        if (action.do === 'choose') {
          expect((await tab.session.send('Page.getNavigationHistory')).entries, story).toHaveLength(
            before.length,
          );
        }
      }
      expect(asked.size).toBeGreaterThan(0);
    },
    120_000,
  );
}
