import { expect, it } from 'vitest';
import {
  button,
  field,
  fillForm,
  firedEvents,
  hasFocus,
  MESSAGE,
  note,
  recordEvents,
  send,
  sendValidForm,
  toast,
} from '../../../scripts/testing/browser/widget-actions';

export function formCases(stage) {
  it('stores an enquiry with its source, thanks the visitor and starts afresh', async () => {
    const widgets = { form: { service: 'nis2', campaign: 'wiosna' }, toasts: {} };
    const { page, problems, posts } = await stage.show(widgets, { before: recordEvents });
    const email = await fillForm(page);
    await field(page, 'Usługa').selectOption('Audyt IT');
    await send(page);

    await expect.poll(() => toast(page).innerText()).toMatch(/Wiadomość wysłana!\s+Dziękujemy/);
    const [request] = posts('/api/contact');
    const typed = {
      firstName: 'Anna',
      lastName: 'Żółć',
      email,
      service: 'audit',
      message: MESSAGE,
    };
    expect(request.postDataJSON()).toEqual({ ...typed, company: null });
    expect(request.url().startsWith(stage.product.url)).toBe(true);
    const source = { origin: stage.origin, page: new URL(page.url()).pathname, campaign: 'wiosna' };
    expect(await stage.messagesFrom(email)).toMatchObject([{ ...typed, source }]);

    expect(await field(page, 'Wiadomość').inputValue()).toBe('');
    expect(await field(page, 'Usługa').inputValue()).toBe('nis2');
    expect(await page.getByRole('checkbox').isChecked()).toBe(false);
    await expect.poll(() => hasFocus(note(page))).toBe(true);
    const events = await firedEvents(page, 'contact-sent');
    expect(events).toMatchObject([{ service: 'audit', campaign: 'wiosna' }]);
    expect(JSON.stringify(events)).not.toMatch(/Anna|Żółć|example\.com/);

    const second = await sendValidForm(page);
    expect(await stage.messagesFrom(second)).toMatchObject([{ service: 'nis2' }]);
    expect(problems).toEqual([]);
  });

  it('names each error at its field, focuses the first and clears them as they are mended', async () => {
    const { page, posts } = await stage.show({ form: {} });
    await field(page, 'Nazwisko').fill('   ');
    await field(page, 'Nazwisko').press('Enter');

    await expect
      .poll(() => page.getByRole('alert').allInnerTexts())
      .toEqual([
        'Imię jest wymagane',
        'Nazwisko jest wymagane',
        'Nieprawidłowy format adresu email',
        'Wiadomość musi mieć minimum 10 znaków',
        'Musisz wyrazić zgodę na przetwarzanie danych osobowych',
      ]);
    await expect.poll(() => hasFocus(field(page, 'Imię'))).toBe(true);
    const errorId = await field(page, 'Imię').getAttribute('aria-describedby');
    expect(await page.locator(`[id="${errorId}"]`).innerText()).toBe('Imię jest wymagane');

    await fillForm(page);
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
    expect(posts('/api/contact')).toEqual([]);
  });

  it('takes what people really type', async () => {
    const { page } = await stage.show({ form: {} });
    await fillForm(page);
    await field(page, 'Imię').fill(' Zoe\u0308 ');
    await field(page, 'Nazwisko').fill("O'Neil-Шевченко");
    await field(page, 'Email').fill(' r&d+1@żółw.pl ');
    await send(page);

    await expect.poll(() => note(page).innerText()).toMatch(/Wiadomość wysłana!\s+Dziękujemy/);
    expect(await stage.messagesFrom('r&d+1@żółw.pl')).toMatchObject([
      { firstName: 'Zoë', lastName: "O'Neil-Шевченко" },
    ]);
  });

  it('disables the button while sending, and makes one post of a double click', async () => {
    const { page, posts } = await stage.show({ form: {} });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/api/contact?*', (route) => held.then(() => route.continue()));
    const email = await fillForm(page);
    await button(page, 'Wyślij wiadomość').evaluate((element) => {
      element.click();
      element.click();
    });

    await expect.poll(() => button(page, 'Wysyłanie...').isDisabled()).toBe(true);
    release();
    await note(page).waitFor();
    expect(posts('/api/contact')).toHaveLength(1);
    expect(await stage.messagesFrom(email)).toHaveLength(1);
  });

  it('keeps its key after a lost reply, and changes it with the content', async () => {
    const { page, posts } = await stage.show({ form: {} });
    await page.route('**/api/contact?*', (route) => route.fetch().then(() => route.abort()));
    const email = await fillForm(page);
    const sendAndFail = async (count) => {
      await send(page);
      await expect.poll(() => posts('/api/contact').length).toBe(count);
      await note(page).waitFor();
    };

    await sendAndFail(1);
    await sendAndFail(2);
    expect(await stage.messagesFrom(email)).toHaveLength(1);
    await field(page, 'Firma').fill('Acme');
    await sendAndFail(3);
    expect(await stage.messagesFrom(email)).toHaveLength(2);
  });

  it('offline, shows a toast and a lasting note with the phone and e-mail, and keeps the text', async () => {
    const { page } = await stage.show({ form: {}, toasts: {} }, { before: recordEvents });
    const email = await fillForm(page);
    await page.waitForLoadState('networkidle');
    await page.context().setOffline(true);
    await send(page);

    await expect
      .poll(() => toast(page).innerText())
      .toMatch(/Błąd podczas wysyłania\s+Brak połączenia/);
    expect(await toast(page).getAttribute('data-variant')).toBe('destructive');
    expect(await note(page).locator('a[href^="tel:"], a[href^="mailto:"]').count()).toBe(2);
    expect(await firedEvents(page, 'contact-failed')).toMatchObject([{ code: 'network' }]);

    await page.context().setOffline(false);
    await send(page);
    await expect.poll(() => stage.messagesFrom(email)).toMatchObject([{ message: MESSAGE }]);
  });

  it('lets the server validate when the schema cannot be loaded', async () => {
    const before = (page) => page.route('**/schema-resolver-*', (route) => route.abort());
    const { page, posts } = await stage.show({ form: {} }, { before });
    await send(page);
    await page.getByText('Musisz wyrazić zgodę').waitFor();
    expect(posts('/api/contact')).toEqual([]);

    await page.getByRole('checkbox').check();
    await send(page);
    await page.getByText('Imię jest wymagane').waitFor();
    const email = await fillForm(page);
    await send(page);
    await expect.poll(() => stage.messagesFrom(email)).toHaveLength(1);
    expect(posts('/api/contact')[1].postDataJSON()).not.toHaveProperty('privacy');
  });

  it('says who receives the data, and links to the policy on our site', async () => {
    const { name } = await (await fetch(`${stage.product.url}/api/widget-config`)).json();
    const { page } = await stage.show({ form: {} });

    await expect.poll(() => page.locator('[part=notice]').innerText()).toContain(name);
    expect(await page.getByRole('link').getAttribute('href')).toBe(
      `${stage.product.url}/polityka-prywatnosci`,
    );
  });

  it('draws and sends without waiting for the company details', async () => {
    const before = (page) => page.route('**/api/widget-config', () => undefined);
    const { page } = await stage.show({ form: {} }, { before });

    expect(await stage.messagesFrom(await sendValidForm(page))).toHaveLength(1);
  });

  it('speaks English', async () => {
    const { page } = await stage.show({ form: { lang: 'en' }, toasts: { lang: 'en' } });
    await button(page, 'Send message').click();
    await page.getByText('First name is required').waitFor();
    await field(page, 'First name').fill('Ann');
    await field(page, 'Last name').fill('Lee');
    await field(page, 'Email').fill('ann@example.com');
    await field(page, 'Message').fill('Please send us an offer.');
    await page.getByRole('checkbox').check();
    await button(page, 'Send message').click();

    await expect.poll(() => toast(page).innerText()).toMatch(/Message sent!\s+Thank you/);
  });

  it('in preview, behaves as usual and posts nothing', async () => {
    const { page, posts } = await stage.show({ form: { preview: true }, toasts: {} });
    await sendValidForm(page);

    await expect.poll(() => toast(page).innerText()).toContain('Wiadomość wysłana!');
    expect(posts('/')).toEqual([]);
  });
}
