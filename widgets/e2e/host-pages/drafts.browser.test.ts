import { describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { htmlPage } from '#testing/browser/partner-site';
import { FORM, setUpStage } from '#testing/browser/stage';
import { field, fillForm, send, sendValidForm } from '#testing/browser/widget-actions';

const stage = setUpStage();
const form = (page) => page.locator('reduta-contact-form');
const assign = (page, props) =>
  form(page).evaluate((element, next) => void Object.assign(element, next), props);

describe('a message is stored once', () => {
  const prefilled = (email) =>
    `<reduta-contact-form first-name="Ewa" last-name="Kot" email="${email}" message="Proszę o kontakt."></reduta-contact-form>`;

  it.each([
    ['a reload', (page) => page.reload()],
    ['a new reference', (page) => assign(page, { reference: 'R2' })],
  ])(
    'when a prefilled form loses the answer and is sent again after %s',
    async (name, interrupt) => {
      allowConsoleErrors(failedRequest('/api/contact'));
      const email = `${name.replaceAll(' ', '')}@example.com`;
      const { page } = await stage.open(prefilled(email));
      await page.route('**/api/contact?*', (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      });
      for (const sent of [false, true]) {
        await page.getByRole('checkbox').check();
        await send(page);
        await page.locator(`[data-sent=${sent}]`).waitFor();
        if (!sent) await interrupt(page);
      }

      expect(await stage.messagesFrom(email)).toHaveLength(1);
    },
  );

  it('when a prefill arrives while it is being sent: the form is emptied', async () => {
    const { page } = await stage.open(FORM);
    await page.route('**/api/contact?*', (route) =>
      assign(page, { company: 'Kot' }).then(() => route.continue()),
    );
    await sendValidForm(page);

    expect(await field(page, 'Wiadomość').inputValue()).toBe('');
  });

  it('when it was sent from a later page and Back restores this one', async () => {
    const { page } = await stage.open(FORM);
    await fillForm(page);
    await page.evaluate(() => {
      dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
      sessionStorage.clear();
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    });

    await expect.poll(() => field(page, 'Wiadomość').inputValue(), { timeout: 5000 }).toBe('');
  });
});

describe('a draft', () => {
  it('is not erased by an empty twin of its form', async () => {
    const twins = `<div></div><div></div><script>for (const box of document.querySelectorAll('main div'))
      box.attachShadow({ mode: 'open' }).innerHTML = '${FORM}'</script>`;
    const { page } = await stage.open(twins);
    await page.locator('textarea').nth(1).waitFor();
    await page.locator('textarea').first().fill('Szkic');
    await page.reload();

    expect(await page.locator('textarea').first().inputValue()).toBe('Szkic');
  });

  it('follows a form that stays while the address changes, and no other address gets it', async () => {
    const { page } = await stage.open(FORM);
    const first = page.url();
    await field(page, 'Wiadomość').fill('Szkic');
    await page.evaluate(() => history.pushState(null, '', '?page_id=2'));
    await page.reload();
    expect(await field(page, 'Wiadomość').inputValue()).toBe('Szkic');

    await page.goto(`${first}?page_id=3`);
    expect(await field(page, 'Wiadomość').inputValue()).toBe('');
  });

  it.each([
    ['email', 'ewa@example.com', 'jan@example.com'],
    ['reference', 'A', 'B'],
  ])(
    'leaves the screen when %s changes or is cleared, and stays its own',
    async (name, own, other) => {
      const { page } = await stage.open(
        `<reduta-contact-form ${name}="${own}"></reduta-contact-form>`,
      );
      const shown = () => field(page, 'Wiadomość').inputValue();
      await field(page, 'Wiadomość').fill('Poufne');
      for (const [value, text] of [
        [other, ''],
        [own, 'Poufne'],
        [null, ''],
        [other, ''],
      ]) {
        await assign(page, { [name]: value });
        await expect.poll(shown, { timeout: 5000 }).toBe(text);
      }

      // The next user's page has no prefill at first.
      stage.site.put(new URL(page.url()).pathname, htmlPage(FORM, stage.script));
      await page.reload();
      expect(await shown()).toBe('');
      await assign(page, { [name]: own });
      await expect.poll(shown, { timeout: 5000 }).toBe('Poufne');
    },
  );

  it('stays with its form when others come and go around it', async () => {
    const { page } = await stage.open(FORM + FORM);
    const messages = () =>
      page.locator('textarea').evaluateAll((all) => all.map(({ value }) => value));
    await page.locator('textarea').first().fill('Pierwszy');
    await page.locator('textarea').nth(1).fill('Drugi');
    await form(page)
      .first()
      .evaluate((first) => {
        first.outerHTML = '<reduta-contact-form reference="C"></reduta-contact-form>';
      });
    await expect.poll(messages).toEqual(['', 'Drugi']);
    await page.locator('textarea').nth(1).fill('Drugi, dalej');
    await page.reload();

    await expect.poll(messages).toEqual(['Pierwszy', 'Drugi, dalej']);
  });

  it('is joined, not overwritten, by what was typed before its reference came back', async () => {
    const { page } = await stage.open('<reduta-contact-form reference="A"></reduta-contact-form>');
    const shown = () => field(page, 'Wiadomość').inputValue();
    await field(page, 'Wiadomość').fill('Początek');
    await assign(page, { reference: null });
    await expect.poll(shown).toBe('');
    await field(page, 'Wiadomość').fill('Koniec');
    await assign(page, { reference: 'A' });

    await expect.poll(shown, { timeout: 5000 }).toBe('Początek\n\nKoniec');
  });

  it('is not shown in a form for another reference that takes its place', async () => {
    const formFor = (reference) =>
      `<reduta-contact-form reference="${reference}"></reduta-contact-form>`;
    const { page } = await stage.open(`<div id="tab">${formFor('A')}</div>`);
    await field(page, 'Wiadomość').fill('O sprawie A');
    await page.locator('#tab').evaluate((tab, html) => (tab.innerHTML = html), formFor('B'));

    expect(await field(page, 'Wiadomość').inputValue()).toBe('');
  });

  it("is not shown to the portal's next user, nor in the page's other form", async () => {
    const pageFor = (email) =>
      htmlPage(`<reduta-contact-form email="${email}"></reduta-contact-form>${FORM}`, stage.script);
    stage.site.put('/portal', pageFor('ewa@example.com'));
    const { page } = await stage.open(`${stage.origin}/portal`);
    const messages = async () => {
      await page.locator('textarea').nth(1).waitFor();
      return page.locator('textarea').evaluateAll((all) => all.map(({ value }) => value));
    };
    await field(form(page).first(), 'Wiadomość').fill('Poufne');
    await page.reload();
    expect(await messages()).toEqual(['Poufne', '']);

    stage.site.put('/portal', pageFor('jan@example.com'));
    await page.reload();
    expect(await messages()).toEqual(['', '']);
  });
});
