import { describe, expect, it } from 'vitest';
import { PUBLIC_URL_MARK } from '#contract/script-tag';
import { axeViolations } from '#testing/browser/browser';
import { banner, button, field, sendValidForm, toast } from '#testing/browser/widget-actions';
import { BANNER, FORM, TOASTS, setUpStage } from '#testing/browser/stage';
import { viteBuild } from '#testing/browser/vite-build';

const stage = setUpStage('embed');

describe('script tag', () => {
  it('follows attributes as they change, and keeps the typed text', async () => {
    const { page } = await stage.open(FORM + BANNER);
    await field(page, 'Imię').fill('Anna');
    await page.evaluate(() => {
      document.querySelector('reduta-contact-form').setAttribute('service', ' RODO ');
      for (const element of document.querySelectorAll('main > :not(h1)')) element.lang = 'en-GB';
    });

    await button(page, 'Accept all').waitFor();
    await expect.poll(() => field(page, 'Service').inputValue()).toBe('rodo');
    expect(await field(page, 'First name').inputValue()).toBe('Anna');
  });

  it('sends no cookies from a partner page', async () => {
    // The same host on another port: a cookie would travel there if the form allowed it.
    const origin = stage.loopbackOrigin;
    const cookie = { name: 'visit', value: '1', url: stage.product.url };
    const before = (page) => page.context().addCookies([cookie]);
    const { page, posts } = await stage.open(FORM, { origin, before });
    await sendValidForm(page);

    expect(await posts('/api/contact')[0].allHeaders()).not.toHaveProperty('cookie');
  });

  it(
    'works on React itself when built with EMBED_RUNTIME=react',
    { tags: 'release', timeout: 120_000 },
    async () => {
      const args = ['--config', 'vite.widgets.config.ts', '--mode', 'embed'];
      const files = await viteBuild(args, { EMBED_RUNTIME: 'react' });
      expect(Object.values(files).join()).toContain('Minified React error');
      stage.site.put(
        '/react.js',
        files['standalone.js'].replaceAll(PUBLIC_URL_MARK, stage.product.url),
      );
      const head = '<script src="/react.js"></script>';
      const { page, problems } = await stage.open(FORM + BANNER + TOASTS, { head });
      await button(page, 'Odrzuć wszystkie').click();

      expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
      await toast(page).waitFor();
      expect(problems).toEqual([]);
    },
  );

  it('is shown at /embed/demo, under the strict policy of our site', async () => {
    const context = { reducedMotion: 'reduce' };
    const { page, problems } = await stage.open(`${stage.product.url}/embed/demo`, { context });
    await banner(page).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Akceptuj wszystkie').click();

    await page.getByText('Skrypt analityczny ruszył').waitFor();
    await page.frameLocator('iframe').locator('svg').waitFor();
    expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
    expect(problems).toEqual([]);
  });
});
