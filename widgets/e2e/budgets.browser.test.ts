import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { banner, sendValidForm, toast } from '#testing/browser/widget-actions';
import { FORM, TOASTS, setUpStage } from '#testing/browser/stage';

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

const scriptsOf = ({ requests }) =>
  requests
    .filter((request) => request.resourceType() === 'script')
    .map((r) => new URL(r.url()).pathname);

describe('a partner page', () => {
  it('gets all of consent, and the toasts, in one file of at most 35 kB', async () => {
    const gated = `<iframe title="Film" data-consent="marketing" data-consent-src="/film"></iframe>
      <script type="text/plain" data-consent="analytics">Reduta.toast({ title: 'Zgoda' })</script>`;
    const opened = await stage.open(
      `<style>:root{--reduta-accent:gold}</style>${gated}${FULL_BANNER}${TOASTS}`,
    );
    await banner(opened.page).getByRole('button', { name: 'Ustawienia' }).click();
    await opened.page.getByLabel('Analityczne').check();
    await opened.page.getByRole('button', { name: 'Zapisz preferencje' }).click();
    await toast(opened.page).waitFor();

    expect(sum(await fetchedSizes(opened))).toBeLessThanOrEqual(35_000);
    expect(scriptsOf(opened)).toEqual(['/embed.js']);
  });

  it('gets a second file for the form: 82 kB in all, filled in and sent', async () => {
    const opened = await stage.open(FORM + TOASTS);
    await sendValidForm(opened.page);
    await toast(opened.page).waitFor();

    expect(sum(await fetchedSizes(opened))).toBeLessThanOrEqual(82_000);
    expect(scriptsOf(opened)).toEqual(['/embed.js', '/embed/form.js']);
  });
});
