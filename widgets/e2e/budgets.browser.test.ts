import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { chooseConsent } from '../../scripts/testing/browser/browser';
import { banner, sendValidForm, toast } from '../../scripts/testing/browser/widget-actions';
import { FORM, TOASTS, setUpStage } from '../../scripts/testing/browser/stage';

const stage = setUpStage();
const FULL_BANNER = `<reduta-cookie-banner policy-url="/cookies" consent-mode reopen-button
  clear-analytics="_ga _ga_*"></reduta-cookie-banner>`;

/** The gzip size of each answer that the page has had from our origin, data included. */
async function fetchedSizes({ page, requests }) {
  await page.waitForLoadState('networkidle');
  const ours = requests.filter((request) => request.url().startsWith(stage.product.url));
  return Promise.all(
    ours.map(async (request) => {
      const response = await request.response();
      return response.status() === 204 ? 0 : gzipSync(await response.body()).length;
    }),
  );
}
const sum = (sizes) => sizes.reduce((total, size) => total + size);

describe('bytes on a partner page', () => {
  it('a returning visitor with the banner: 6.5 kB, in one request', async () => {
    const opened = await stage.open(FULL_BANNER + TOASTS, { before: chooseConsent });
    await opened.page.getByRole('button', { name: 'Cookies' }).waitFor();
    const sizes = await fetchedSizes(opened);

    expect(sizes).toHaveLength(1);
    expect(sum(sizes)).toBeLessThanOrEqual(6500);
  });

  it('a first visit with the banner, its settings and a choice: 24 kB', async () => {
    const opened = await stage.open(FULL_BANNER);
    await banner(opened.page).getByRole('button', { name: 'Ustawienia' }).click();
    await opened.page.getByRole('button', { name: 'Zapisz preferencje' }).click();

    expect(sum(await fetchedSizes(opened))).toBeLessThanOrEqual(24_000);
  });

  it('the form with its toasts, filled in and sent: 54 kB', async () => {
    const opened = await stage.open(FORM + TOASTS);
    await sendValidForm(opened.page);
    await toast(opened.page).waitFor();

    expect(sum(await fetchedSizes(opened))).toBeLessThanOrEqual(54_000);
  });
});
