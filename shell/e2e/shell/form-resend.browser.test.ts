/** @module-tag release */
import { expect, it, onTestFinished } from 'vitest';
import { ownMongod } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';
import { chooseConsent, launchBrowser, openPage } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { fillForm, sampleEnquiry, sendForm, storedEnquiries } from '#testing/browser/site-form';

/** The write lands, but the database does not confirm it. */
const UNCONFIRMED = {
  configureFailPoint: 'failCommand',
  mode: { times: 1 },
  data: {
    failCommands: ['insert'],
    namespace: 'resend.contact_messages',
    writeConcernError: { code: 64, errmsg: 'waiting for replication timed out' },
  },
};

it('stores one message when the page that a 503 returned is sent an hour later', async () => {
  allowConsoleErrors(failedRequest('/api/contact'));
  const mongod = await ownMongod();
  await mongod.start();
  const product = await startProduct({ env: { MONGODB_URI: `mongodb://${mongod.host}/resend` } });
  onTestFinished(product.stop);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  await product.cli(['partner', 'add', 'Izba', '--origin', 'https://izba.example']);

  for (const path of ['/kontakt', '/formularz/izba']) {
    const { page } = await openPage(browser, { baseURL: product.url });
    await chooseConsent(page);
    const enquiry = sampleEnquiry();
    await page.goto(path);
    await fillForm(page, enquiry);
    await mongod.command(UNCONFIRMED);
    const [answer] = await Promise.all([
      page.waitForResponse(/api\/contact/),
      page.$eval('#contact-form', (form) => form.submit()),
    ]);
    expect(answer.status()).toBe(503);
    const returned = await answer.text();
    const anHourAgo = { $set: { createdAt: new Date(Date.now() - 3_600_000) } };
    await product.db.collection('contact_messages').updateMany({}, anHourAgo);

    await page.waitForSelector('form[data-ready][action*=attempt]');
    const [request] = await Promise.all([page.waitForRequest(/api\/contact/), sendForm(page)]);
    expect((await request.response()).status()).toBe(201);
    expect(await storedEnquiries(product, enquiry), path).toHaveLength(1);

    // Without JavaScript the form's address names the same attempt.
    const attempt = new URL(request.url()).searchParams.get('attempt');
    expect(returned).toMatch(new RegExp(`action="[^"]*attempt=${attempt}`));
  }
});
