import { randomUUID } from 'node:crypto';

export const MESSAGE = 'Prosimy o ofertę audytu NIS2.';

export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const toast = (page) => page.locator('[part=toast]');
export const note = (scope) => scope.locator('[part=note]');
export const banner = (page) => page.locator('[part=banner]');
export const send = (scope) => button(scope, 'Wyślij wiadomość').click();

/** Fills the form validly and gives the address, by which the message can be found. */
export async function fillForm(scope) {
  const email = `anna.${randomUUID()}@example.com`;
  await field(scope, 'Imię').fill('Anna');
  await field(scope, 'Nazwisko').fill('Żółć');
  await field(scope, 'Email').fill(email);
  await field(scope, 'Wiadomość').fill(MESSAGE);
  await scope.getByRole('checkbox').check();
  return email;
}

export async function sendValidForm(scope) {
  const email = await fillForm(scope);
  await send(scope);
  await scope.locator('[part=note][data-sent=true]').waitFor();
  return email;
}

export const openSettings = async (page) => {
  await page.evaluate(() => window.Reduta.consent.open());
  await page.getByRole('dialog').waitFor();
};

/** Makes a choice through the settings, which need not wait for the banner's delay. */
export async function chooseInSettings(page, label) {
  await openSettings(page);
  await button(page.getByRole('dialog'), label).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export const storedConsent = (page, key = 'cookieConsent') =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);

export const hasFocus = (locator) => locator.evaluate((element) => element.matches(':focus'));

/** Collects the widgets' events, which `firedEvents` reads. */
export const recordEvents = (page) =>
  page.addInitScript(() => {
    const fired = (window[Symbol.for('events')] = []);
    for (const name of ['ready', 'consent', 'contact-sent', 'contact-failed']) {
      addEventListener(`reduta:${name}`, ({ detail }) => fired.push({ name, detail }));
    }
  });

export const firedEvents = (page, name) =>
  page.evaluate(
    (wanted) => window[Symbol.for('events')].filter((e) => e.name === wanted).map((e) => e.detail),
    name,
  );

/** Stops the page's clock, so that only `page.clock.runFor` moves it. Call before loading. */
export async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** Whether the element is wholly in the viewport, with nothing drawn over its centre. */
export const isReachable = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const hit = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
    return inView && element.contains(hit);
  });
