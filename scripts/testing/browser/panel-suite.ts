import { afterAll, beforeAll } from 'vitest';
import { parseConfig } from '#api/app/config';
import { startSmtpReceiver } from '../api/smtp-receiver';
import { addStaffTo, PASSWORD, storedMessage } from '../api/staff-app';
import { siteSuite } from './site-suite';

/** The built product with one account, `anna`, and with `mail` a real mail server. */
export function panelSuite({ mail = false, env = mail ? {} : undefined } = {}) {
  if (mail) {
    beforeAll(async () => {
      suite.smtp = await startSmtpReceiver();
      Object.assign(env, suite.smtp.env);
    });
    afterAll(() => suite.smtp?.stop());
  }
  const site = siteSuite({ env });
  const suite = {
    site,
    smtp: undefined,
    config: undefined,
    database: undefined,
    /** Anna's API client. */
    api: undefined,
    async addMessage(fields?) {
      const message = storedMessage(suite.config, fields);
      await suite.database.messages.insertOne(message);
      return message._id;
    },
    /** Resolves to the new account's API client. Without a `role` in the profile it is an admin. */
    addStaff: (name, profile?) => addStaffTo(site.product, name, profile),
    /** A page at `path` under /panel, logged in as the client `as`, or else as Anna. */
    async open(path = '', { as = suite.api, ...options } = {}) {
      const opened = await site.open({ reducedMotion: 'reduce', ...options });
      const [name, value] = as.cookie.split('=');
      await opened.page.context().addCookies([{ name, value, url: site.product.url }]);
      await opened.page.goto(`/panel${path}`);
      await settled(opened.page);
      return opened;
    },
  };
  beforeAll(async () => {
    suite.config = parseConfig(site.product.env);
    suite.database = site.product.database;
    suite.api = await suite.addStaff('anna');
  });
  return suite;
}

/** Resolves once the panel is drawn and nothing is loading. */
export function settled(page) {
  return page.waitForFunction(
    () => document.querySelector('h1') && !document.querySelector('.skeleton, .spinning'),
  );
}

export const clickButton = (page, name) => page.getByRole('button', { name }).first().click();

export const goTo = (page, name) =>
  page.getByRole('navigation').getByRole('link', { name }).click();

export async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}

export async function submitLogin(page, password = PASSWORD, username = 'anna') {
  await page.getByLabel('Nazwa użytkownika').fill(username);
  await enter(page, 'Hasło', password);
}

export function scrollsSideways(page) {
  return page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.rows, .pane, dialog')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );
}
