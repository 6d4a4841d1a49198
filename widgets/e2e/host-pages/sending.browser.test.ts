import { describe, expect, it } from 'vitest';
import { freePort } from '#testing/api/free-port';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { ownLibraries } from '#testing/browser/own-libraries';
import { BANNER, FORM, setUpStage, TOASTS } from '#testing/browser/stage';
import {
  button,
  field,
  fillForm,
  MESSAGE,
  note,
  send,
  sendValidForm,
  toast,
} from '#testing/browser/widget-actions';

const stage = setUpStage();

describe('the form sends', () => {
  it('on plain HTTP', async () => {
    const { page } = await stage.open(FORM);
    expect(await page.evaluate(() => [crypto.randomUUID, crypto.subtle])).toEqual([
      undefined,
      undefined,
    ]);

    expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
  });

  it('when autofill fills every input that can take the focus', async () => {
    const { page } = await stage.open(FORM);
    await page.getByRole('checkbox').check();
    await page.locator('input[type=text], textarea').evaluateAll((controls) => {
      for (const control of controls) {
        control.focus();
        if (control.matches(':focus')) control.value = 'autofill@example.com';
      }
    });
    await send(page);

    await expect
      .poll(() => stage.messagesFrom('autofill@example.com'))
      .toMatchObject([{ status: 'new' }]);
  });

  it('when a script fills every input, the trap too, without an event', async () => {
    const { page } = await stage.open(FORM);
    await page.getByRole('checkbox').check();
    await page.locator('input[type=text], textarea').evaluateAll((controls) => {
      for (const control of controls) control.value = 'manager@example.com';
    });
    await send(page);

    await expect
      .poll(() => stage.messagesFrom('manager@example.com'))
      .toMatchObject([{ status: 'spam' }]);
  });

  it("inside the page's own form, without submitting that", async () => {
    const { page } = await stage.open(`<form action="/elsewhere">${FORM}</form>`);
    const email = await fillForm(page);
    await field(page, 'Imię').press('Enter');

    await note(page).waitFor();
    expect(await stage.messagesFrom(email)).toHaveLength(1);
  });

  it("without setting off the page's keyboard shortcuts", async () => {
    const { page } = await stage.open(`${FORM}<script>addEventListener('keydown', (event) => {
      if (event.key === 's' && event.target.tagName !== 'INPUT') event.preventDefault();
    })</script>`);
    await field(page, 'Imię').pressSequentially('Kasia');

    expect(await field(page, 'Imię').inputValue()).toBe('Kasia');
  });

  it('after a translator has rewrapped its text', async () => {
    const { page, problems } = await stage.open(FORM + TOASTS);
    const translate = () =>
      page.locator('[part=form]').evaluate((form) => {
        const walker = document.createTreeWalker(form, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
          const font = Object.assign(document.createElement('font'), { textContent: node.data });
          node.replaceWith(font);
        }
      });
    await send(page);
    await page.getByText('Imię jest wymagane').waitFor();
    await translate();
    await sendValidForm(page);

    await expect.poll(() => toast(page).innerText()).toContain('Wiadomość wysłana!');
    expect(await button(page, 'Wyślij wiadomość').isEnabled()).toBe(true);
    expect(problems).toEqual([]);
  });

  it('beside a React and a zod that belong to the page, and adds no global but Reduta', async () => {
    const globals = (page) => page.evaluate(() => Object.keys(window));
    const own = await ownLibraries();
    stage.site.put('/own.js', own);
    const body = '<div id="own"></div><script src="/own.js"></script>';
    const { page: plain } = await stage.open(body, { head: '' });
    const { page, problems } = await stage.open(body + FORM + BANNER + TOASTS);
    for (const each of [plain, page]) await button(each, 'Licznik 0').click();
    await button(page, 'Odrzuć wszystkie').click();
    await send(page);
    await page.getByText('Imię jest wymagane').waitFor();
    await sendValidForm(page);

    await button(page, 'Licznik 1').click();
    await page.getByText('Komunikat strony').waitFor();
    const known = await globals(plain);
    expect((await globals(page)).filter((name) => !known.includes(name))).toEqual(['Reduta']);
    expect(problems).toEqual([]);
  });

  it('and on a page with no zod, adds no global but Reduta either', async () => {
    const globals = (page) => page.evaluate(() => Object.keys(window));
    const { page: plain } = await stage.open('', { head: '' });
    const { page } = await stage.open(FORM + TOASTS);
    await sendValidForm(page);

    const known = await globals(plain);
    expect((await globals(page)).filter((name) => !known.includes(name))).toEqual(['Reduta']);
  });
});

describe('a failure is readable and keeps the text', () => {
  async function failure(page) {
    await fillForm(page);
    await send(page);
    const text = await toast(page).locator('[part=description]').innerText();
    expect(await field(page, 'Wiadomość').inputValue()).toBe(MESSAGE);
    expect(await note(page).getByRole('link').count()).toBeGreaterThan(0);
    return text;
  }

  it('from an origin that is not registered, and the console names the command', async () => {
    allowConsoleErrors(failedRequest('/api/'), /^Reduta: register this site/);
    const origin = `http://stranger.test:${stage.site.port}`;
    const { page, problems } = await stage.open(FORM + TOASTS, { origin });

    expect(await failure(page)).toMatch(/^403: \p{Lu}/u);
    expect(problems.join()).toContain(`reduta partner add NAME --origin ${origin}`);
  });

  it('when the API is down', async () => {
    allowConsoleErrors(failedRequest('/api/'));
    const api = `http://127.0.0.1:${await freePort()}/`;
    const { page } = await stage.show({ form: { api }, toasts: {} });

    expect(await failure(page)).toContain('Brak połączenia');
  });

  it('when a proxy answers with an HTML 502', async () => {
    allowConsoleErrors(failedRequest('/api/contact'));
    const { page } = await stage.open(FORM + TOASTS);
    const body = '<html><head><title>502</title></head><body><h1>Bad Gateway</h1><hr>nginx</body>';
    await page.route('**/api/contact?*', (route) => route.fulfill({ status: 502, body }));

    expect(await failure(page)).toBe('502: Bad Gateway nginx');
  });
});
