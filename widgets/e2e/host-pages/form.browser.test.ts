/** @module-tag release */
import { describe, expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { FORM, setUpStage, TOASTS } from '#testing/browser/stage';
import {
  button,
  field,
  fillForm,
  note,
  send,
  sendValidForm,
} from '#testing/browser/widget-actions';

const stage = setUpStage();
const form = (page) => page.locator('reduta-contact-form');
const assign = (page, props) =>
  form(page).evaluate((element, next) => void Object.assign(element, next), props);

describe('properties', () => {
  it('work before and after the upgrade, and reflect', async () => {
    const early = `<script>Object.assign(document.querySelector('reduta-contact-form'), { service: 'rodo', firstName: 'Ewa' })</script>`;
    const { page } = await stage.open(FORM + early + stage.script, { head: '' });
    expect(await field(page, 'Usługa').inputValue()).toBe('rodo');
    await assign(page, {
      services: ['nis2', 'audit'],
      service: 'nis2',
      texts: { submit: 'Dalej' },
      preview: true,
      firstName: null,
    });
    await button(page, 'Dalej').waitFor();

    expect(await field(page, 'Usługa').inputValue()).toBe('nis2');
    expect(await field(page, 'Imię').inputValue()).toBe('');
    expect(
      await form(page).evaluate((e) => [
        e.services,
        e.preview,
        e.pageLang,
        e.getAttribute('service'),
      ]),
    ).toEqual(['nis2 audit', true, false, 'nis2']);
  });

  it('a late prefill fills only what the visitor has not touched', async () => {
    const { page } = await stage.open(
      '<reduta-contact-form company="Stara" last-name="Stare"></reduta-contact-form>',
    );
    await field(page, 'Imię').fill('Własne');
    await field(page, 'Firma').fill('');
    await assign(page, {
      firstName: 'Ewa',
      lastName: 'Kot',
      company: 'Nowa',
      email: 'ewa@example.com',
    });
    const values = () =>
      Promise.all(
        ['Imię', 'Nazwisko', 'Firma', 'Email'].map((label) => field(page, label).inputValue()),
      );

    await expect.poll(values, { timeout: 5000 }).toEqual(['Własne', 'Kot', '', 'ewa@example.com']);
  });
});

it('consent is unticked when the form is prefilled for another person', async () => {
  const { page } = await stage.open(
    '<reduta-contact-form email="ewa@example.com"></reduta-contact-form>',
  );
  await page.getByRole('checkbox').check();
  await assign(page, { email: 'jan@example.com' });

  await expect.poll(() => page.getByRole('checkbox').isChecked(), { timeout: 5000 }).toBe(false);
});

it('the tags of a visit reach a form two pages on, and nothing is stored for it', async () => {
  const last = stage.publish(FORM);
  const middle = stage.publish(`<a href="${last}">Kontakt</a>`);
  const { page } = await stage.open(
    `${stage.publish(`<a href="${middle}">Oferta</a>`)}?utm_source=linkedin`,
  );
  await page.getByText('Oferta').click();
  await page.getByText('Kontakt').click();
  await field(page, 'Imię').waitFor();
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);

  const [{ source }] = await stage.messagesFrom(await sendValidForm(page));
  expect(source.utm_source).toBe('linkedin');
});

describe('the note after a failure says what will help', () => {
  const answer = (status, body) => (page) =>
    page.route('**/api/contact?*', (route) =>
      route.fulfill({ status, body, headers: { 'Access-Control-Allow-Origin': '*' } }),
    );
  const limit = JSON.stringify({ code: 'rate_limited', message: 'Zadzwoń pod numer 600 100 200.' });

  it.each([
    ['an unregistered origin', () => undefined, /Skopiuj go/, /ponownie|Spróbuj/],
    [
      'a server that is down',
      (page) => page.route('**/api/contact?*', (route) => route.abort()),
      /za kilka minut/,
      /internet/,
    ],
    [
      'no network',
      (page) => page.context().setOffline(true),
      /odzyskasz połączenie/,
      /naszej stronie/,
    ],
    ['a 502', answer(502, '<h1>Bad Gateway</h1>'), /po naszej stronie/, /internet/],
    ["a proxy's 413", answer(413, '<h1>Too Large</h1>'), /Skróć/, /za kilka minut/],
    ['the limit', answer(429, limit), /Odczekaj/, /600 100 200/],
  ])('%s', async (_, arrange, helpful, unhelpful) => {
    allowConsoleErrors(failedRequest('/(api|embed)/'), /^Reduta: register/);
    for (const toasts of [TOASTS, '']) {
      const { page } = await stage.open(FORM + toasts, {
        origin: `http://stranger.test:${stage.site.port}`,
      });
      await fillForm(page);
      await arrange(page);
      await send(page);

      expect(await note(page).innerText()).toMatch(helpful);
      expect(await note(page).innerText()).not.toMatch(unhelpful);
    }
  });
});

describe('in a sandboxed frame', () => {
  async function openFramed(sandbox) {
    const opened = await stage.open(
      `<iframe sandbox="${sandbox}" src="${stage.publish(FORM)}" width="700" height="800"></iframe>`,
      { head: '' },
    );
    return { ...opened, frame: opened.page.frameLocator('iframe') };
  }

  it('without allow-forms it sends, by a click and by Enter', async () => {
    const { frame } = await openFramed('allow-scripts allow-same-origin');
    expect(await stage.messagesFrom(await sendValidForm(frame))).toHaveLength(1);
    const email = await fillForm(frame);
    await field(frame, 'Email').press('Enter');

    await expect.poll(() => stage.messagesFrom(email)).toHaveLength(1);
  });

  it('with an opaque origin the console names the cause and the hosted form', async () => {
    allowConsoleErrors(failedRequest('/api/contact'), /^Reduta: /);
    const { frame, problems } = await openFramed('allow-scripts allow-forms');
    await fillForm(frame);
    await send(frame);
    await note(frame).waitFor();

    expect(problems.join()).toMatch(/opaque origin.*hosted form/);
    expect(problems.join()).not.toContain('partner add');
  });
});

it('a theme that hides empty elements does not hide the form; hidden and a class still do', async () => {
  const { page } = await stage.open(
    `<style>:empty{display:none} .off{display:none}</style>${FORM}`,
  );
  const fields = page.locator('[part=form]');
  for (const hide of [{ hidden: true }, { className: 'off' }]) {
    await fields.waitFor();
    await assign(page, hide);
    await fields.waitFor({ state: 'hidden' });
    await assign(page, { hidden: false, className: '' });
  }
  expect(await form(page).evaluate((element) => element.childNodes.length)).toBe(0);
});

it('every published attribute has its property', async () => {
  const manifest = await (await fetch(`${stage.product.url}/embed/custom-elements.json`)).json();
  const names = manifest.modules
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ tagName, attributes = [] }) =>
      attributes.map(({ name, fieldName }) => [tagName, fieldName ?? name]),
    );
  const { page } = await stage.open('');
  await page.waitForFunction(() => window.Reduta);
  const missing = await page.evaluate(
    (all) => all.filter(([tag, name]) => !(name in document.createElement(tag))),
    names,
  );

  expect(names.length).toBeGreaterThan(30);
  expect(missing).toEqual([]);
});
