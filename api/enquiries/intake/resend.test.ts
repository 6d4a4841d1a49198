import { Collection } from 'mongodb';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { addPartner } from '../../partners/partners';
import { DatabaseUnavailableError } from '#platform/db/errors';
import { fromNow, HOUR, MINUTE } from '#platform/time';
import { enquiry } from '#testing/api/enquiry';
import { startTestApp } from '#testing/api/test-app';

const PARTNER = 'https://izba.example';

let app;
beforeAll(async () => {
  app = await startTestApp();
  await addPartner(app.database, 'Izba', [PARTNER]);
});
afterAll(() => app.stop());
afterEach(() => void vi.useRealTimers());

const countFrom = ({ email }) => app.database.messages.countDocuments({ email });
const natively = (fields, query = '', headers = {}) =>
  fetch(`${app.url}/api/contact?${query}`, {
    method: 'POST',
    headers,
    body: new URLSearchParams(fields),
  });
const byWidget = (fields, query = '') =>
  app.post(`/api/contact?${query}`, fields, { 'Idempotency-Key': crypto.randomUUID() });

/** A native post whose write lands but is not confirmed. Gives the returned form's query. */
async function unconfirmed(...post) {
  // On the prototype, because connecting again gives the database new collection objects.
  const { insertMany } = Collection.prototype;
  vi.spyOn(Collection.prototype, 'insertMany').mockImplementationOnce(async (...args) => {
    await insertMany.apply(app.database.messages, args).catch(() => undefined);
    throw new DatabaseUnavailableError();
  });
  const response = await natively(...post);
  vi.restoreAllMocks();
  expect([response.status, await countFrom(post[0])]).toEqual([503, 1]);
  return `attempt=${(await response.json()).result.attempt}`;
}

describe.each([
  ['natively', natively],
  ['by the widget', byWidget],
])('sending again %s from the page that a 503 returned', (_, resend) => {
  it.each([
    ['at once', 0, {}],
    ['hours later', 5 * HOUR, {}],
    ['though a partner’s own form sent the first', 0, { Origin: PARTNER }],
  ])('stores nothing twice, %s', async (_, waitMs, headers) => {
    const body = enquiry();
    const query = await unconfirmed(body, '', headers);
    vi.setSystemTime(fromNow(waitMs));
    expect([(await resend(body, query)).status, await countFrom(body)]).toEqual([201, 1]);
  });

  it('stores nothing twice after further failures', async () => {
    const body = enquiry();
    await unconfirmed(body);
    vi.setSystemTime(fromNow(5 * MINUTE));
    const afterReload = await unconfirmed(body);
    vi.setSystemTime(fromNow(HOUR));
    const query = await unconfirmed(body, afterReload);
    vi.setSystemTime(fromNow(HOUR));
    expect([(await resend(body, query)).status, await countFrom(body)]).toEqual([201, 1]);
  });

  it('stores a text that was corrected', async () => {
    const body = enquiry();
    const query = await unconfirmed(body);
    const response = await resend({ ...body, message: `${body.message} I szkolenie.` }, query);
    expect([response.status, await countFrom(body)]).toEqual([201, 2]);
  });
});

it.each([
  ['natively, then by the widget', natively, byWidget],
  ['by the widget, then natively', byWidget, natively],
])('takes one enquiry sent %s for a repeat, for ten minutes', async (_, first, second) => {
  const body = enquiry();
  await first(body);
  expect([(await second(body)).status, await countFrom(body)]).toEqual([201, 1]);
  await second(body, 'reference=other');
  expect(await countFrom(body)).toBe(2);
  vi.setSystemTime(fromNow(11 * MINUTE));
  await second(body);
  expect(await countFrom(body)).toBe(3);
});

it('takes the same words under a new key for a new message', async () => {
  const body = enquiry();
  await byWidget(body);
  await byWidget(body);
  expect(await countFrom(body)).toBe(2);
});
