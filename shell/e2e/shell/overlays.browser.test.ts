/** @module-tag release */
import { describe, expect, it } from 'vitest';
import { axeViolations, DESKTOP } from '#testing/browser/browser';
import { PATHS_WITH_DRAWING } from '#testing/browser/page-text';
import { shellReady, siteSuite } from '#testing/browser/site-suite';
import {
  banner,
  button,
  field,
  fillForm,
  isReachable,
  MESSAGE,
  openSettings,
  send,
  sendValidForm,
} from '#testing/browser/widget-actions';

const suite = siteSuite();
const SMALL_PHONE = { width: 375, height: 667 };

async function visit(path, options) {
  const { page } = await suite.open(options);
  await page.goto(path);
  if (options?.javaScriptEnabled !== false) await shellReady(page);
  return page;
}

describe('on a first visit', () => {
  it('the keyboard reaches the skip link and then the banner, and axe finds nothing', async () => {
    const page = await visit('/', { firstVisit: true, reducedMotion: 'reduce' });
    await banner(page).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press('Tab');
    expect(await page.locator('.skip-link:focus').count()).toBe(1);
    await page.keyboard.press('Tab');

    expect(await banner(page).locator(':focus').count()).toBe(1);
  });

  it.each([DESKTOP, SMALL_PHONE])(
    "the banner leaves each page's main action in view at $width×$height",
    async (viewport) => {
      const { page } = await suite.open({ firstVisit: true, viewport });
      for (const path of [...PATHS_WITH_DRAWING, ...(viewport === DESKTOP ? ['/kontakt'] : [])]) {
        await page.goto(path);
        const bar = await banner(page).boundingBox();
        const action = await page.locator('.hero .button, [type=submit]').first().boundingBox();
        const isClear = action.y + action.height <= bar.y || action.x >= bar.x + bar.width;
        expect(isClear, `${path}: ${action.y + action.height} > ${bar.y}`).toBe(true);
      }
    },
  );

  it("the banner gives way to the phone's menu, and comes back", async () => {
    const page = await visit('/', { firstVisit: true, viewport: SMALL_PHONE });
    await banner(page).waitFor();
    await button(page, 'Menu').click();
    for (const link of await page.locator('#navigation a').all()) {
      await link.scrollIntoViewIfNeeded();
      expect(await isReachable(link), await link.innerText()).toBe(true);
    }
    await button(page, 'Menu').click();

    expect(await isReachable(button(page, 'Odrzuć wszystkie'))).toBe(true);
  });
});

it('the policy can be read after its link in the settings', async () => {
  const page = await visit('/');
  await page.waitForFunction(() => window.Reduta);
  await openSettings(page);
  await page.getByRole('dialog').getByRole('link').click();
  await page.waitForURL('**/rodo-cookies');
  const heading = page.getByRole('heading', { level: 1, name: 'RODO' });
  await heading.waitFor();

  expect(await page.getByRole('dialog').count()).toBe(0);
  await expect.poll(() => isReachable(heading)).toBe(true);
});

it('a draft outlives a reload and the policy page, and is gone once sent', async () => {
  const page = await visit('/kontakt');
  const message = async () => {
    await page.locator('[data-ready]').waitFor();
    return field(page, 'Wiadomość').inputValue();
  };
  expect(await message()).toBe('');
  await field(page, 'Wiadomość').fill(MESSAGE);
  await page.reload();
  expect(await message()).toBe(MESSAGE);
  await page.goto('/rodo-cookies');
  await page.goBack();
  expect(await message()).toBe(MESSAGE);

  await sendValidForm(page);
  await page.reload();
  expect(await message()).toBe('');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

describe('a draft is not lost', () => {
  const leave = async (page) => {
    await page.locator('footer a[href="/polityka-prywatnosci"]').first().click();
    await page.waitForURL('**/polityka-prywatnosci');
  };
  const hold = async (page, pattern) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(pattern, (route) => held.then(() => route.continue()));
    return release;
  };
  const messageAfterBack = async (page) => {
    await page.goBack();
    await page.locator('[data-ready]').waitFor();
    return field(page, 'Wiadomość').inputValue();
  };

  it('when the page is left before its form has come to life', async () => {
    const page = await visit('/kontakt');
    await page.locator('[data-ready] textarea').fill(MESSAGE);
    const release = await hold(page, '**/widgets/*ContactForm*');
    await page.reload({ waitUntil: 'commit' });
    await shellReady(page);
    await leave(page);
    release();
    await page.waitForLoadState('networkidle');

    expect(await messageAfterBack(page)).toBe(MESSAGE);
  });
});

describe("the visit's UTM tags are stored", () => {
  const TAGS = { utm_source: 'linkedin', utm_medium: 'cpc', utm_campaign: 'jesień' };
  const sourceOf = async (email) =>
    (await suite.product.db.collection('contact_messages').findOne({ email }))?.source;

  it('after a walk through the site and a reload', async () => {
    const page = await visit(`/?${new URLSearchParams(TAGS)}`);
    await page.locator('#navigation').getByText('Kontakt').click();
    await page.locator('[data-ready]').waitFor();
    await page.reload();
    await page.locator('[data-ready]').waitFor();

    expect(await sourceOf(await sendValidForm(page))).toMatchObject(TAGS);
  });

  it('without JavaScript, from the page with the form', async () => {
    const page = await visit(`/kontakt?${new URLSearchParams(TAGS)}`, { javaScriptEnabled: false });
    const email = await fillForm(page);
    await send(page);

    await expect.poll(() => sourceOf(email), { timeout: 5000 }).toMatchObject(TAGS);
  });
});
