/** @module-tag slow */
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect as matchers, it } from 'vitest';
import { TRAP_FIELD } from '#contract/contact-fields';
import { setStatus } from '../status';
import { DAY, fromNow, HOUR, MINUTE } from '#platform/time';
import { startRig } from '#testing/api/delivery-rig';
import { enquiry, submit } from '#testing/api/enquiry';
import { ownMongod, pauseJournal } from '#testing/api/own-mongod';
import { STAFF_ADDRESS } from '#testing/api/smtp-receiver';
import { startTestApp } from '#testing/api/test-app';

const SENT = { state: 'sent' };
const SLOW_POLL = { timeout: 45_000 };
const ADVERT = 'Tanie pożyczki dla firm bez zaświadczeń, odpisz po szczegóły.';

const toStrangers = (smtp) =>
  smtp.mails.filter(({ recipients }) => recipients[0] !== STAFF_ADDRESS);
const count = (app, filter) => app.database.messages.countDocuments(filter);

// Copies are counted by the day, so a test that began just before midnight would count two.
beforeEach(async () => {
  const untilMidnight = DAY - (Date.now() % DAY);
  if (untilMidnight < MINUTE) await sleep(untilMidnight);
});

/** From twenty clients at once. */
async function flood(app, total, changes) {
  let sent = 0;
  const client = async (_, address) => {
    const from = { 'X-Forwarded-For': `203.0.113.${address}` };
    while (sent < total) {
      const { status } = await app.post('/api/contact', enquiry(changes(sent++)), from);
      matchers(status).toBe(201);
    }
  };
  await Promise.all(Array.from({ length: 20 }, client));
}

it('passes incident reports on at once, labelled and unconfirmed', async (context) => {
  const { expect } = context;
  const { app, smtp, webhook } = await startRig(context);
  const social = ['linkedin', 'facebook', 'x', 'youtube', 'instagram'];
  const reports = [
    'Our site was hacked and injects casino backlinks: https://sklep.example',
    'Dostaliśmy taki mail: <a href="https://bank-login.example">Zaloguj się</a>',
    `Proszę o wycenę.\n--\n${social.map((site) => `https://${site}.example/firma`).join('\n')}`,
    `Zakres: ${Array.from({ length: 18 }, (_, n) => `https://firma.example/${n}`).join(' ')}`,
  ];
  for (const message of reports) {
    const stored = await submit(app, { message });
    await expect.poll(stored.reload).toMatchObject({
      status: 'new',
      deliveries: { staff: SENT, webhook: SENT, confirmation: { skipReason: 'suspect' } },
    });
    const [mail] = smtp.about(stored._id, 'staff');
    expect([mail.subject, mail.text]).toEqual([
      expect.stringContaining('podejrzane'),
      expect.stringContaining(message),
    ]);
    expect(webhook.events.at(-1).data.suspicion).toEqual(stored.suspicion);
  }
  expect(toStrangers(smtp)).toEqual([]);
});

it('holds one text from many senders, and keeps the quota for a real enquiry', async (context) => {
  const { expect } = context;
  const { app, smtp } = await startRig(context, () => ({ TRUST_PROXY: '1' }));
  smtp.faults.quota = 300;
  await flood(app, 400, (n) => ({ message: n % 2 ? ADVERT : ` ${ADVERT.toUpperCase()}!!` }));
  const real = await submit(app);

  expect(await count(app, { status: 'new' })).toBe(5 + 1);
  expect(await count(app, { 'quarantine.reasons': 'repeated_text' })).toBe(395);
  await expect.poll(real.reload).toMatchObject({ deliveries: { staff: SENT, confirmation: SENT } });
  await expect.poll(() => toStrangers(smtp)).toHaveLength(3 + 1);

  for (const id of await app.database.messages.distinct('_id', { status: 'new' })) {
    await setStatus(app, id, 'done');
  }
  expect((await submit(app, { message: ADVERT })).status).toBe('spam');
});

it('does not hold a stranger for the repeats of one sender', async (context) => {
  const { app } = await startRig(context);
  const message = 'Proszę o telefon';
  await flood(app, 25, () => ({ email: 'uparty@example.com', message }));
  context.expect(await count(app, { status: 'spam' })).toBe(5);
  context.expect((await submit(app, { message })).status).toBe('new');
});

describe.concurrent('mail', () => {
  it('confirms only so many different texts in an hour, and tells staff of all', async (context) => {
    const { expect } = context;
    const { app, smtp } = await startRig(context);
    await flood(app, 45, () => ({}));
    await expect
      .poll(() => count(app, { 'deliveries.confirmation.state': 'pending' }), SLOW_POLL)
      .toBe(0);
    expect(toStrangers(smtp)).toHaveLength(30);
    expect(await count(app, { 'deliveries.confirmation.skipReason': 'overall_cap' })).toBe(15);
    expect(await count(app, { 'deliveries.staff.state': 'sent' })).toBe(45);

    // As the expiry index does after an hour.
    await app.database.confirmationCaps.deleteMany({ expiresAt: { $lte: fromNow(HOUR) } });
    await expect.poll((await submit(app)).delivery('confirmation')).toMatchObject(SENT);
  });

  it('confirms at most four hours’ worth in a day', async (context) => {
    const { app } = await startRig(context, () => ({ CONFIRMATION_HOURLY_LIMIT: '1' }));
    const states = [];
    for (let hour = 0; hour < 5; hour++) {
      const confirmation = (await submit(app)).delivery('confirmation');
      await context.expect.poll(confirmation).not.toMatchObject({ state: 'pending' });
      states.push((await confirmation()).state);
      await app.database.confirmationCaps.deleteMany({ expiresAt: { $lte: fromNow(HOUR) } });
    }
    context.expect(states).toEqual(['sent', 'sent', 'sent', 'sent', 'skipped']);
  });

  it('names a person in the digest whom nothing tells from 120 bots', async (context) => {
    const { app, smtp, startAnother } = await startRig(context, () => ({ SMTP_URL: '' }));
    const person = await submit(app, { [TRAP_FIELD]: 'x' });
    await flood(app, 120, () => ({ [TRAP_FIELD]: 'x' }));
    await startAnother();
    await context.expect
      .poll(() => smtp.mails)
      .toMatchObject([{ text: matchers.stringContaining(person.email) }]);
  });

  it('goes to staff first when the relay has room for little', async (context) => {
    const { expect } = context;
    const { app, smtp } = await startRig(context);
    smtp.faults.quota = 0;
    await flood(app, 10, () => ({}));
    const refused = { 'deliveries.staff.lastError': { $exists: true } };
    await expect.poll(() => count(app, refused)).toBe(10);
    smtp.faults.quota = 10;
    await expect.poll(() => smtp.mails, SLOW_POLL).toHaveLength(10);
    expect(toStrangers(smtp)).toEqual([]);
  });

  it('to visitors is not stopped for good by one that staff cannot get', async (context) => {
    const { app, smtp } = await startRig(context);
    smtp.faults.recipient = (address) => (address === STAFF_ADDRESS ? 452 : undefined);
    const message = await submit(app);
    const idle = {
      'deliveries.staff.lastError': { $exists: true },
      'deliveries.staff.leaseId': { $exists: false },
    };
    const anHourOn = {
      $set: {
        'deliveries.staff.queuedAt': fromNow(-HOUR),
        'deliveries.staff.dueAt': fromNow(HOUR),
      },
    };
    await context.expect
      .poll(() => app.database.messages.updateOne(idle, anHourOn))
      .toMatchObject({ matchedCount: 1 });
    await context.expect.poll(message.delivery('confirmation')).toMatchObject(SENT);
  });

  it.for([
    ['a link in a name', { lastName: 'Nowak www.firma.example' }],
    ['the trap, filled by the browser', { [TRAP_FIELD]: 'https://firma.example' }],
  ])('lists %s ahead of 120 bots in the digest', async ([, changes], context) => {
    const { app, smtp, startAnother } = await startRig(context, () => ({ SMTP_URL: '' }));
    const bots = (n) => ({ [TRAP_FIELD]: 'x', message: `casino backlinks https://a.example/${n}` });
    await flood(app, 60, bots);
    const person = await submit(app, changes);
    await flood(app, 60, (n) => bots(n + 60));
    await startAnother();
    await context.expect
      .poll(() => smtp.mails)
      .toMatchObject([{ subject: matchers.stringContaining('121') }]);
    context.expect(/^Od: (.+)$/m.exec(smtp.mails[0].text)[1]).toBe(person.email);
  });
});

it('holds a text or a sender that staff have marked, until they take that back', async (context) => {
  const { expect } = context;
  const { app } = await startRig(context);
  const email = '$spamer@example.com';
  const reasons = async (changes) => (await submit(app, changes)).quarantine?.reasons;
  const marked = await submit(app, { email, message: ADVERT });
  const others = [await submit(app, { email }), await submit(app, { email })];

  for (const { _id } of [marked, ...others]) await setStatus(app, _id, 'spam');
  expect(await reasons({ email: email.toUpperCase() })).toEqual(['marked_sender']);
  expect(await reasons({ message: `${ADVERT}!` })).toEqual(['marked_text']);
  expect(await reasons({})).toBeUndefined();

  await setStatus(app, (await submit(app, { email }))._id, 'new', 'spam');
  expect(await reasons({ email })).toBeUndefined();
  expect(await reasons({ message: ADVERT })).toEqual(['marked_text']);

  await setStatus(app, marked._id, 'new');
  expect(await reasons({ message: ADVERT })).toBeUndefined();
});

it('counts copies that wait together for a slow database', async (context) => {
  const mongod = await ownMongod();
  await mongod.start();
  const app = await startTestApp({ MONGODB_URI: `mongodb://${mongod.host}` });
  context.onTestFinished(app.stop);
  const data = { failCommands: ['insert'], blockConnection: true, blockTimeMS: 2300 };
  await mongod.command({ configureFailPoint: 'failCommand', mode: 'alwaysOn', data });
  const posts = [];
  for (let copy = 0; copy < 12; copy++) {
    posts.push(app.post('/api/contact', enquiry({ message: ADVERT })));
    await sleep(80);
  }
  const statuses = (await Promise.all(posts)).map(({ status }) => status);
  context.expect(statuses).toEqual(Array(12).fill(201));
  context.expect(await count(app, { status: 'new' })).toBe(5);
});

it('counts a copy once while it can be read but is not yet on disk', async (context) => {
  const mongod = await ownMongod();
  await mongod.start();
  const uri = `mongodb://${mongod.host}`;
  const app = await startTestApp({ MONGODB_URI: uri });
  context.onTestFinished(app.stop);
  await submit(app);
  await pauseJournal(uri);
  const posts = [];
  const copy = { email: 'uparty@example.com', message: ADVERT };
  for (const stored of [12, 13]) {
    while (posts.length < stored) posts.push(app.post('/api/contact', enquiry(copy)));
    await context.expect.poll(() => count(app, copy)).toBe(stored);
  }
  await pauseJournal(uri, false);
  await Promise.all(posts);
  context.expect(await count(app, { status: 'spam' })).toBe(0);
});

it('counts copies and marks across processes', async (context) => {
  const { expect } = context;
  const { app, startAnother } = await startRig(context);
  for (let copy = 0; copy < 5; copy++) await submit(app, { message: ADVERT });
  const marked = await submit(app);
  await setStatus(app, marked._id, 'spam');

  const other = await startAnother();
  expect((await submit(other, { email: marked.email })).suspicion).toEqual(['marked_sender']);
  expect((await submit(other, { message: ADVERT })).status).toBe('spam');
});

it('holds nothing against an address that a bot has borrowed', async (context) => {
  const { app } = await startRig(context);
  const { email } = await submit(app, { [TRAP_FIELD]: 'x', message: ADVERT });
  context.expect((await submit(app, { email })).status).toBe('new');
});
