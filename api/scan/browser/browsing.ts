// What the scan does on a page, as a visitor would.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { SECOND } from '#platform/time';
import { hostOf, isWebAddress, withoutFragment } from '../addresses';
import { listFetched, readContents, readSitemaps, readFrame, scrollThrough } from './in-page';
import type { ProfileOptions, Tab } from './profile';
import { storedCookie } from './page-events';
import type { Visit } from './visit';

/** One tracker loads the next, so the wait goes on while requests follow this closely. */
const QUIET_MS = 300;
const LONGEST_CHAIN_MS = 3 * SECOND;
const BANNER_MS = 4 * SECOND;
const MAX_FRAMES = 100;

export type Navigation = 'open' | 'back' | 'reload';

/** False, with the visit stopped, if what is there is no page. */
export async function arrive(
  { page, recorder }: Tab,
  visit: Visit,
  how: Navigation,
  loadMs: number,
): Promise<boolean> {
  const options = { waitUntil: 'commit', timeout: loadMs } as const;
  const navigations = {
    open: () => page.goto(visit.url, options),
    back: () => page.goBack(options),
    reload: () => page.reload(options),
  };
  try {
    const response = await navigations[how]();
    const [status = 200, type = 'html'] = [response?.status(), response?.headers()['content-type']];
    // An error page is not one of the site's pages, but what it loads is evidence all the same.
    if (status >= 400) visit.note('status', String(status));
    if (!type.includes('html')) visit.stop(status >= 400 ? 'status' : 'not-a-page');
    else await recorder.catchUp();
  } catch (error) {
    const [code] = /ERR_\w+/.exec(String(error)) ?? [];
    if (visit.heldBack) visit.stop('left', visit.heldBack);
    else if (visit.gaps[0]?.reason === 'private') visit.stop('private');
    else if (code === 'ERR_ABORTED' || String(error).includes('Download')) visit.stop('not-a-page');
    else if (code === 'ERR_TOO_MANY_REDIRECTS') visit.stop('loops');
    else if (visit.status >= 400) visit.stop('status', String(visit.status));
    else if (!code) visit.stop('slow');
    // That one is the gateway's word for a host that it could not find or connect to.
    else visit.stop('unreachable', code.includes('SOCKS') ? undefined : code);
  }
  return !visit.isStopped;
}

/** Runs `step` on the loaded page, and again whenever the page has reloaded or moved on meanwhile. */
export async function whenLoaded<Result>(
  { page, recorder }: Tab,
  visit: Visit,
  loadMs: number,
  step: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const { documents } = visit;
    try {
      // A page that begins to leave stops loading, even if it is held back.
      const deadline = performance.now() + loadMs;
      const isLoaded = () =>
        page.waitForLoadState('load', { timeout: 250 }).then(
          () => true,
          () => page.isClosed(),
        );
      while (!(await isLoaded()) && !visit.heldBack) {
        if (performance.now() < deadline) continue;
        visit.note('slow');
        break;
      }
      const result = await step();
      await recorder.catchUp();
      if (visit.documents === documents) return result;
    } catch (error) {
      // The error may come ahead of the news of the next document.
      await sleep(QUIET_MS);
      if (visit.documents === documents || visit.isStopped) throw error;
    }
  }
}

/** Moves the pointer and scrolls, which is what delayed scripts and lazy content wait for. */
export async function linger({ page }: Tab, visit: Visit, waitMs: number): Promise<void> {
  await page.mouse.move(640, 8, { steps: 2 });
  await page.evaluate(scrollThrough);
  await sleep(waitMs);
  const latest = performance.now() + LONGEST_CHAIN_MS;
  const rest = () => Math.min(visit.lastRequestAt + QUIET_MS, latest) - performance.now();
  while (rest() > 0) await sleep(rest());
}

/** Records what the browser holds now, and gives the page's links. */
export async function takeStock(
  { page, recorder }: Tab,
  { own }: ProfileOptions,
): Promise<string[]> {
  const { links, liveTags, clearedCookies } = await page.evaluate(readContents);
  recorder.addLiveTags(liveTags);
  for (const name of clearedCookies.match(/[^\s,]+/g) ?? []) own.clearedCookies.add(name);

  for (const cookie of await page.context().cookies()) recorder.addCookie(storedCookie(cookie));
  for (const frame of page
    .frames()
    .filter((candidate) => isWebAddress(candidate.url()))
    .slice(0, MAX_FRAMES)) {
    // It may just have gone.
    const contents = await frame.evaluate(readFrame).catch(() => undefined);
    if (!contents) continue;
    for (const type of ['localStorage', 'sessionStorage'] as const) {
      for (const name of contents[type]) recorder.addKey(type, name, hostOf(frame.url()));
    }
    const parent = frame.parentFrame() ? withoutFragment(frame.url()) : undefined;
    for (const { type, url } of contents.hints) recorder.addOutsideRequest(type, url, { parent });
  }
  for (const worker of page.workers()) {
    // A busy worker never answers.
    const fetched = await Promise.race([
      worker.evaluate(listFetched).catch(() => []),
      sleep(SECOND, []),
    ]);
    for (const url of fetched)
      recorder.setInitiator(withoutFragment(url), { parent: worker.url() });
  }
  return links;
}

/** Lets the page send what it sends as it closes, while that can still be put down to it. */
export async function leave({ page }: Tab): Promise<void> {
  await page.goto('about:blank');
  // Left to itself, the tab keeps the pages that it has shown: some 7 MB for each.
  await Promise.all([page.requestGC(), sleep(50)]);
}

/** Our script may itself be loaded late, so the first page gets a little longer to show it. */
export async function showsOurBanner(page: Page, isFirstPage: boolean): Promise<boolean> {
  const banner = page.locator('.rdw-banner').first();
  const appears = (timeout: number) =>
    banner.waitFor({ state: 'attached', timeout }).then(
      () => true,
      () => false,
    );
  if (isFirstPage ? await appears(SECOND) : (await banner.count()) > 0) return true;
  return (await page.evaluate(() => !!window.Reduta)) && appears(BANNER_MS);
}

/** Presses a button of the first layer. It is hidden, but there, while the page shows a modal. */
export async function choose({ page }: Tab, button: 'accept' | 'reject'): Promise<void> {
  await page
    .locator(`.rdw-banner button[value=${button}]`)
    .first()
    .dispatchEvent('click', {}, { timeout: 3 * BANNER_MS });
}

export async function withdraw({ page }: Tab): Promise<void> {
  await page.evaluate(() => window.Reduta?.consent.open());
  await page
    .locator('.rdw-settings button[value=reject]')
    .first()
    .dispatchEvent('click', {}, { timeout: 3 * BANNER_MS });
}

export async function takeScreenshot({ page }: Tab): Promise<string> {
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  return (await page.screenshot({ type: 'jpeg', quality: 70, timeout: BANNER_MS })).toString(
    'base64',
  );
}

/** From an empty page of our own at the site's origin, where none of the site's scripts run. */
export async function listSitemapPages({ page }: Tab, origin: string): Promise<string[]> {
  const blank = `${origin}/.reduta-scan`;
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(blank);
  await page.unroute(blank);
  return page.evaluate(readSitemaps);
}
