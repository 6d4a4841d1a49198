import { setTimeout as sleep } from 'node:timers/promises';
import { enrol } from '../api/authenticator';
import { hoursAgo, logIn, PASSWORD } from '../api/staff-app';
import { button, field, MESSAGE, openSettings } from '../browser/widget-actions';

// Uses a running release as visitors and staff would, so that it stores some of everything.

export const PARTNER_ORIGIN = 'https://partner.example';

const enquiry = (name) => ({
  firstName: 'Żaneta',
  lastName: 'Próbna',
  email: `${name}@example.com`,
  company: 'Wodociągi „Łódź”',
  service: 'nis2',
  message: `Prosimy o ofertę audytu.\nZnak sprawy: ${name}`,
});

/** Sent again by the tests, to show that its stored key still stops a second copy. */
export const KEYED_POST = {
  method: 'POST',
  headers: {
    'Content-Type': 'application/json',
    Origin: PARTNER_ORIGIN,
    'Idempotency-Key': 'released-key',
  },
  body: JSON.stringify(enquiry('keyed')),
};

export const SAVED_REPLY = { title: 'Oferta', lang: 'pl', text: 'Dziękujemy, {firma}.' };

export const BANNER = {
  controller: 'Kancelaria Przykład',
  policyUrl: `${PARTNER_ORIGIN}/cookies`,
  shareDomain: 'partner.example',
  services: ['google-analytics', 'youtube'],
};

async function until(isDone) {
  for (let tries = 0; tries < 600; tries++) {
    if (await isDone()) return;
    await sleep(100);
  }
  throw new Error(`The release never reached: ${isDone}`);
}

/** Resolves to the staff client, whose session stays in the database. */
export async function fillDatabase(product, { smtp, webhook, site }) {
  const messages = product.db.collection('contact_messages');
  const post = (path, body, origin = PARTNER_ORIGIN) =>
    fetch(product.url + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Origin: origin },
      body: JSON.stringify(body),
    });
  const idle = () =>
    until(async () => !JSON.stringify(await messages.find().toArray()).includes('"pending"'));

  await product.cli([
    'partner',
    'add',
    'Kancelaria',
    '--origin',
    PARTNER_ORIGIN,
    '--origin',
    'https://*.partner.example',
  ]);
  await product.cli(['user', 'add', 'anna', '--password-stdin'], { input: PASSWORD });
  const staff = await logIn(product.url, 'anna');

  async function submit(name, changes = {}, query = '') {
    await post(`/api/contact${query}`, { ...enquiry(name), ...changes });
    const { _id } = await messages.findOne({ email: `${name}@example.com` });
    return { _id, path: `/messages/${_id}` };
  }

  await fetch(`${product.url}/api/contact?page=/oferta&campaign=wiosna`, KEYED_POST);
  await fetch(`${product.url}/api/contact?page=/kontakt`, {
    method: 'POST',
    body: new URLSearchParams(enquiry('native')),
  });
  await submit('quarantined', { homepage: 'x' });
  const taken = await submit('taken', { company: null, service: null }, '?lang=en');
  const done = await submit('done');
  const spam = await submit('spam');
  const released = await submit('released', { homepage: 'x' });
  await idle();

  await staff.put(`${taken.path}/assignee`, { from: null, to: 'anna' });
  await staff.post(`${taken.path}/notes`, { id: 'first-note', text: 'Oddzwonić w piątek.' });
  await staff.put(`${done.path}/answered`, { answered: true });
  await staff.put(`${done.path}/status`, { from: 'new', to: 'done' });
  await staff.put(`${done.path}/outcome`, { outcome: 'won' });
  await staff.post(`${done.path}/replies`, { id: 'first-reply', text: 'Przesyłamy ofertę.' });
  await staff.put(`${spam.path}/status`, { from: 'new', to: 'spam' });
  await staff.put(`${released.path}/status`, { from: 'spam', to: 'new' });
  // The only value set by hand, because a reminder would otherwise take twenty hours to come.
  await messages.updateOne({ _id: taken._id }, { $set: { createdAt: hoursAgo(21) } });
  await until(() => messages.findOne({ 'deliveries.reminder.state': 'sent' }));
  await idle();

  webhook.faults.status = 410;
  await submit('failed');
  await idle();
  webhook.faults.status = 500;
  smtp.faults.sender = 451;
  const withdrawn = await submit('skipped');
  await submit('pending');
  await until(() =>
    messages.findOne({ email: 'pending@example.com', 'deliveries.webhook.lastError': 'HTTP 500' }),
  );
  await staff.put(`${withdrawn.path}/status`, { from: 'new', to: 'spam' });

  const categories = { necessary: true, functional: true, analytics: false, marketing: true };
  await post('/api/consent', {
    id: 'partner-receipt',
    categories,
    revision: 2,
    gpc: true,
    timestamp: new Date(),
  });
  await post('/api/toasts', { variant: 'destructive' });
  await post('/api/toasts', { variant: 'default' }, 'https://stranger.example');
  await product.cli(['messages', 'export']);

  await product.cli(['user', 'add', 'ola', '--role', 'marketing', '--password-stdin'], {
    input: PASSWORD,
  });
  await enrol(product.url, await logIn(product.url, 'ola'));
  await staff.put('/saved-replies/offer', { ...SAVED_REPLY, revision: 0 });
  const partner = 'Kancelaria';
  const first = { ...BANNER, services: ['youtube'] };
  await staff.post('/banner/publish', { partner, config: first, basedOn: 0 });
  await staff.post('/banner/publish', { partner, config: BANNER, basedOn: 1 });
  const draft = { ...BANNER, theme: 'dark' };
  await staff.put('/banner/draft', {
    partner,
    config: draft,
    basedOn: 2,
    editor: 'first-editor',
    seen: null,
  });
  await staff.put('/scans/weekly', { partner, url: PARTNER_ORIGIN });
  const url = `http://127.0.0.1:${site.port}`;
  site.put('/', '<!doctype html><title>Sklep</title><script>document.cookie = "_ga=1"</script>');
  await product.cli(['partner', 'add', 'Sklep', '--origin', url]);
  await staff.post('/scans', { partner: 'Sklep', url });
  await until(() => product.db.collection('scans').findOne({ report: { $exists: true } }));
  await post('/api/consent', {
    id: 'worded-receipt',
    categories,
    revision: 2,
    gpc: false,
    timestamp: new Date(),
    lang: 'pl',
    view: 'banner',
    button: 'accept',
    texts: { title: 'Pliki cookies' },
  });
  return staff;
}

/** Opens a page of the partner that has only its published banner's line. */
export async function openPartnerPage(page, product, host) {
  const staff = await logIn(product.url, 'anna');
  const { script } = (await staff.get('/banner?partner=Kancelaria')).body;
  const url = `http://${host}.partner.example/`;
  const body = `<!doctype html><html lang="pl"><script src="${script}"></script>`;
  await page.route(url, (route) => route.fulfill({ body, contentType: 'text/html' }));
  // The browser keeps a public page from loopback, so the test fetches for it.
  await page.route(`${product.url}/**`, async (route) =>
    route.fulfill({ response: await route.fetch() }),
  );
  await page.route('**/api/consent', (route) => route.fulfill({ status: 201, json: {} }));
  await page.goto(url);
}

/** Resolves to a choice shared between subdomains, and to a tab's half-written message. */
export async function fillSharedState(page, product) {
  await page.goto(`${product.url}/kontakt`);
  await field(page, 'Wiadomość').pressSequentially(MESSAGE, { delay: 50 });
  await until(async () =>
    (await page.evaluate(() => JSON.stringify(sessionStorage))).includes(MESSAGE),
  );
  const sessionStorage = await page.evaluate(() => ({ ...window.sessionStorage }));

  await openPartnerPage(page, product, 'www');
  await openSettings(page);
  await page.getByRole('switch', { name: 'Analityczne', exact: true }).check();
  await button(page, 'Zapisz preferencje').click();
  const [{ name, value, domain }] = await page.context().cookies('http://www.partner.example');
  return { sessionStorage, cookie: { name, value, domain } };
}

/** Resolves to localStorage after a choice whose receipt could not be sent, and a change of theme. */
export async function fillStorage(page, product) {
  await page.route('**/api/consent', (route) => route.abort());
  await page.goto(product.url);
  await page.locator('[part=banner]').getByRole('button', { name: 'Ustawienia' }).click();
  await page.getByLabel('Funkcjonalne').check();
  await page.getByRole('button', { name: 'Zapisz preferencje' }).click();
  await page.getByRole('button', { name: 'Ciemny motyw' }).click();
  return page.evaluate(() => ({ ...localStorage }));
}

/** What staff are shown of the stored data. */
export async function readAnswers(product, staff) {
  const exported = JSON.parse(
    (await product.cli(['messages', 'export', '--format', 'json'])).stdout,
  );
  const details = [];
  for (const { id } of exported) details.push((await staff.get(`/messages/${id}`)).body);
  return {
    exported,
    details,
    found: (await staff.post('/messages/search', { text: 'lodz keyed' })).body,
    partners: (await staff.get('/partners')).body.partners.map(({ name, origins }) => ({
      name,
      origins,
    })),
    receipt: (await staff.post('/receipts/find', { id: 'partner-receipt' })).body,
    firstAuditEntry: (await staff.get('/audit')).body.entries.at(-1),
  };
}
