/** @module-tag release */
import { expect, test } from 'vitest';
import { goTo, panelSuite, clickButton } from '#testing/browser/panel-suite';
import { sendValidForm } from '#testing/browser/widget-actions';

const suite = panelSuite();

test('the preview follows the settings, sends and stores nothing, and its code is copied', async () => {
  const { page, problems } = await suite.open('/widzety', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const preview = page.frameLocator('iframe');
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const storedBefore = await stored();

  await page.getByLabel('Język').selectOption('en');
  await page.getByLabel('Wybrana usługa').selectOption('rodo');
  await page.getByLabel('Kolory').selectOption('own');
  await page.getByLabel('Kolor akcentu').fill('#ffcc00');
  await page.getByLabel('Kolor tła').fill('#101010');
  const send = preview.locator('button[type=submit]');
  const colours = (button) =>
    ['background-color', 'color'].map((name) => getComputedStyle(button)[name]);
  await expect.poll(() => send.evaluate(colours)).toEqual(['rgb(255, 204, 0)', 'rgb(0, 0, 0)']);
  expect(await send.innerText()).toContain('Send');
  expect(await preview.locator('[name=service]').inputValue()).toBe('rodo');

  const typed = {
    firstName: 'Jan',
    lastName: 'Test',
    email: 'a@example.com',
    message: 'Only a preview.',
  };
  for (const [name, value] of Object.entries(typed))
    await preview.locator(`[name=${name}]`).fill(value);
  await preview.getByRole('checkbox').check();
  await send.click();
  await expect.poll(() => preview.locator('[name=message]').inputValue()).toBe('');

  await clickButton(page, 'Kopiuj kod');
  await page.getByText('Skopiowano').waitFor();
  const { url } = suite.site.product;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `<script async src="${url}/embed.js" data-cfasync="false" data-noptimize="1" data-no-optimize="1" data-no-defer="1" data-no-minify="1" nowprocket data-jetpack-boost="ignore"></script>
<reduta-contact-form lang="en" theme="dark" service="rodo" style="--reduta-accent: #ffcc00; --reduta-accent-text: #000000; --reduta-background: #101010">
  <a href="${url}/en/contact">Contact us</a>
</reduta-contact-form>`,
  );

  await page.getByLabel('Język').selectOption('pl');
  await clickButton(page, 'Baner cookies');
  await preview.getByRole('button', { name: 'Akceptuj wszystkie' }).click();
  await page.getByLabel('Język').selectOption('en');
  await preview.getByRole('button', { name: 'Accept all' }).waitFor();
  await clickButton(page, 'Komunikaty');
  await preview.getByText('Sample notice').first().waitFor();

  expect([posts, await stored(), problems]).toEqual([[], storedBefore, []]);
});

test("a partner's link and frame carry the settings, and a message through them shows its tags", async () => {
  const { product } = suite.site;
  await product.cli(['partner', 'add', 'Biuro Żak', '--origin', 'https://zak.example']);
  const { page } = await suite.open('/partnerzy');
  await page
    .locator('section', { hasText: 'Biuro Żak' })
    .getByRole('link', { name: 'Kod widżetu' })
    .click();
  await page.getByLabel('Wybrana usługa').selectOption('rodo');
  await page.getByRole('checkbox', { name: 'Szkolenia' }).uncheck();
  const [link, frame] = await page
    .locator('section', { hasText: 'Link i ramka' })
    .locator('pre')
    .allInnerTexts();
  expect(frame).toContain(`<iframe src="${link.replaceAll('&', '&amp;')}&amp;frame=1"`);

  await page.goto(`${link}&reference=Z-17&utm_source=ulotka`);
  expect(await page.locator('option').allInnerTexts()).not.toContain('Szkolenia');
  const email = await sendValidForm(page);
  const { _id, service } = await product.db.collection('contact_messages').findOne({ email });
  expect(service).toBe('rodo');
  await page.goto(`${product.url}/panel/wiadomosci/${_id}`);
  expect(await page.locator('.message-side').innerText()).toMatch(
    /Biuro Żak[^]*Referencja\s+Z-17\s+UTM\s+ulotka \/ – \/ –/,
  );
});

test("the banner's code always has a policy address and a way back", async () => {
  const { page } = await suite.open('/widzety');
  await clickButton(page, 'Baner cookies');
  const code = () => page.locator('pre').innerText();
  expect(await code()).toMatch(/policy-url="\//);
  expect(await code()).not.toContain('reopen-button');
  await page.getByLabel('Przycisk do zmiany decyzji').uncheck();

  expect(await code()).toMatch(/reopen-button="false"[^]*Reduta\.consent\.open\(\)/);
});

test('a policy address without a scheme gives a working link, and the options survive Back', async () => {
  const { page } = await suite.open('/widzety');
  await clickButton(page, 'Baner cookies');
  const code = () => page.locator('pre').innerText();
  const address = page.getByLabel('Adres polityki cookies');
  await address.fill('polityka cookies');
  expect.soft(await page.getByText('To nie wygląda na adres').count()).toBe(1);
  await address.fill('www.partner.example/cookies');
  const written = await code();
  expect.soft(written).toContain('policy-url="https://www.partner.example/cookies"');

  await goTo(page, 'Partnerzy');
  await page.goBack();
  expect(await code()).toBe(written);

  await page.waitForFunction(() => JSON.stringify(history.state).includes('partner.example'));
  await page.goto('/healthz');
  await page.goBack();
  expect(await code()).toBe(written);
});
