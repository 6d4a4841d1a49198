import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { banner, button, sendValidForm } from '#testing/browser/widget-actions';
import { setUpStage } from '#testing/browser/stage';

const stage = setUpStage();

const snippets = readFileSync('docs/partners.md', 'utf8')
  .split(/^#+ /m)
  .flatMap((section) => {
    const html = /```html\n([^]*?)```/.exec(section)?.[1];
    // Tags by service are tried under a published banner.
    return html && !html.includes('data-service') ? [[section.split('\n')[0], html]] : [];
  });

it.each(snippets)('the snippet under "%s" works as pasted', async (_, snippet) => {
  stage.site.put('/stats.js', 'window.startStats = () => {}');
  stage.site.put('/1', 'Film');
  stage.site.put('/pixel.svg', '');
  stage.site.put('/font.css', '', { 'Content-Type': 'text/css' });
  const html = snippet
    .replace('/kancelaria', '/partner')
    .replaceAll('https://site.example', stage.product.url)
    .replaceAll('https://video.example', '');
  const policy = /<!-- (default-src[^]*?) -->/.exec(html)?.[1].replace(/\s+/g, ' ');
  const headers = policy && { 'Content-Security-Policy': policy };
  const { page, problems } = await stage.open(html, { head: '', headers });
  if (html.includes('cookie-banner')) {
    expect(await banner(page).getByRole('link').getAttribute('href')).toBe('/cookies');
    await button(page, 'Akceptuj wszystkie').click();
    await button(page, 'Cookies').waitFor();
  }
  if (html.includes('/formularz/')) {
    expect(await stage.messagesFrom(await sendValidForm(page.frameLocator('iframe')))).toHaveLength(
      1,
    );
  }

  if (html.includes('contact-form')) {
    expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
  }
  if (html.includes('stats.js')) await page.waitForFunction(() => !!window.startStats);
  const commands = await page.evaluate(() =>
    window.dataLayer?.map((entry) => entry.event ?? entry[1]),
  );
  expect(commands).toEqual(
    html.includes('consent-mode') ? ['default', 'update', 'reduta_consent'] : undefined,
  );
  expect(problems).toEqual([]);
});
