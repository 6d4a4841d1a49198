import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { CONTACT_NOTICE_VERSION, TRAP_FIELD } from '#contract/contact-fields';
import { addPartner } from '../../partners/partners';
import { personFilter } from '../person';
import { addMonths, MINUTE } from '#platform/time';
import { enquiry, submit } from '#testing/api/enquiry';
import { startTestApp } from '#testing/api/test-app';

let app;
beforeAll(async () => void (app = await startTestApp()));
afterAll(() => app.stop());
afterEach(() => void vi.useRealTimers());

const countFrom = ({ email }) => app.database.messages.countDocuments({ email });
const send = (body, key) => app.post('/api/contact', body, { 'Idempotency-Key': key });
const postForm = (fields, query = '') =>
  fetch(`${app.url}/api/contact${query}`, { method: 'POST', body: new URLSearchParams(fields) });

it('stores the enquiry with its source, and nothing else that was sent', async () => {
  const query = '?page=%2Fuslugi%2Fnis2%3Femail%3Da%40b.pl&campaign=wiosna&lang=en-GB';
  const extras = { privacy: true, status: 'done', _id: 'chosen', email: ' Jan@Example.com ' };
  const stored = await submit(app, extras, query);
  expect(stored).toMatchObject({
    _id: expect.stringMatching(/^\w{21}$/),
    firstName: 'Żaneta',
    email: 'Jan@Example.com',
    emailKey: 'jan@example.com',
    status: 'new',
    lang: 'en',
    source: { origin: app.url, partner: null, page: '/uslugi/nis2', campaign: 'wiosna' },
    noticeVersion: CONTACT_NOTICE_VERSION,
    expiresAt: addMonths(stored.createdAt, 24),
    searchTerms: expect.arrayContaining(['jan@example.com', 'zaneta', 'lodz', 'oferte']),
  });
  expect(stored).not.toHaveProperty('privacy');
});

it('gives no thanks for an enquiry that the database refused', async () => {
  const body = enquiry();
  const validate = (validator) =>
    app.database.db.command({ collMod: 'contact_messages', validator });
  await validate({ email: { $ne: body.email } });
  onTestFinished(() => validate({}));
  expect((await app.post('/api/contact', body)).status).toBe(503);
  expect(await countFrom(body)).toBe(0);
});

it('answers in the language asked for, with errors by field', async () => {
  const refused = await app.post('/api/contact?lang=en', enquiry({ email: 'nope' }));
  expect(refused.status).toBe(400);
  expect(await refused.json()).toEqual({
    code: 'invalid',
    message: expect.stringContaining('not valid'),
    errors: { email: 'Enter a valid email address' },
  });
  const accepted = await app.post('/api/contact', enquiry());
  expect(await accepted.json()).toEqual({ message: expect.stringContaining('Dziękujemy') });
});

it.each([
  ['GET', '/api/contact', 405, 'method_not_allowed'],
  ['PROPFIND', '/api/contact', 405, 'method_not_allowed'],
  ['POST', '/api/widget-config', 405, 'method_not_allowed'],
  ['GET', '/api/nothing', 404, 'not_found'],
  ['PROPFIND', '/api/nothing', 404, 'not_found'],
])('answers %s %s with %i', async (method, path, status, code) => {
  const response = await fetch(app.url + path, { method });
  expect([response.status, (await response.json()).code]).toEqual([status, code]);
  expect(response.headers.has('Allow')).toBe(status === 405);
});

it.each(['https://a.example', 1, { $ne: '' }])('holds back a trap filled with %j', async (trap) => {
  expect((await submit(app, { [TRAP_FIELD]: trap })).quarantine).toEqual({ reasons: ['trap'] });
});

it.each(['\u200e', '\u00ad', '\ufe0f', '\u3164', '\u200d', '\u{e0041}'])(
  'drops the invisible %j from an address, wherever it stands',
  async (mark) => {
    const stored = await submit(app, { email: `${mark}o${mark}la@exam${mark}ple.com${mark}` });
    expect([stored.email, stored.emailKey]).toEqual(['ola@example.com', 'ola@example.com']);
    expect(personFilter(`ola${mark}@example.com`)).toEqual({ emailKey: 'ola@example.com' });
  },
);

describe('Idempotency-Key', () => {
  it('makes one record of simultaneous repeats, all answered alike', async () => {
    const body = enquiry();
    const responses = await Promise.all(Array.from({ length: 10 }, () => send(body, 'order/1 =')));
    const answers = await Promise.all(responses.map(async (r) => `${r.status} ${await r.text()}`));
    expect(new Set(answers)).toEqual(new Set([expect.stringMatching(/^201 /)]));
    expect(await countFrom(body)).toBe(1);
  });

  it('sees through a quoted key, equivalent content and the trap', async () => {
    const body = enquiry({ company: null, message: 'Pierwsza linia\nŻółta linia' });
    await send(body, 'same');
    const respelt = {
      ...body,
      company: '',
      message: ' Pierwsza linia\r\nŻółta linia'.normalize('NFD'),
    };
    expect((await send({ ...respelt, [TRAP_FIELD]: 'x' }, '"same"')).status).toBe(201);
    expect(await countFrom(body)).toBe(1);
  });

  it('refuses the same key with other content', async () => {
    await send(enquiry(), 'reused');
    const other = enquiry();
    const response = await send(other, 'reused');
    expect([response.status, (await response.json()).code]).toEqual([
      422,
      'idempotency_key_reused',
    ]);
    expect(await countFrom(other)).toBe(0);
  });

  it('belongs to one site, so two that number their orders alike lose nothing', async () => {
    await addPartner(app.database, 'Sklep', ['sklep.example']);
    await send(enquiry(), '1');
    const body = enquiry();
    const headers = { 'Idempotency-Key': '1', Origin: 'https://sklep.example' };
    expect((await app.post('/api/contact', body, headers)).status).toBe(201);
    expect(await countFrom(body)).toBe(1);
  });

  it('is not implied for JSON', async () => {
    const body = enquiry();
    await Promise.all([app.post('/api/contact', body), app.post('/api/contact', body)]);
    expect(await countFrom(body)).toBe(2);
  });
});

describe('a native post', () => {
  it('comes back to its page with the typed values and the errors', async () => {
    const typed = enquiry({ firstName: ' J ', message: '<b>100% & więcej</b>' });
    const response = await postForm(typed, '?page=/o-nas');
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({
      page: '/o-nas',
      result: { sent: false, values: typed, errors: { firstName: 'Imię jest wymagane' } },
    });
  });

  it.each([
    [413, 'wklejony żółty log '.repeat(12_000)],
    [400, '<'.repeat(40_000)],
  ])(
    'comes back as a %i with only the start of an overlong text, and says so',
    async (status, message) => {
      const typed = enquiry({ message });
      const response = await postForm(typed);
      const { result } = await response.json();
      expect(response.status).toBe(status);
      expect(result.values).toEqual({ ...typed, message: message.slice(0, 11_000) });
      expect(result.message).toContain('Wstecz');
    },
  );

  it('comes back with the whole of a text that is within the limit', async () => {
    const message = '😀ż\r\n'.normalize('NFD').repeat(3000);
    const { result } = await (await postForm(enquiry({ email: 'nope', message }))).json();
    expect(result.values.message).toBe('😀ż\n'.repeat(3000).trim());
    expect(result.message).not.toContain('Wstecz');
  });

  it('is a repeat for ten minutes, wherever they fall on the clock', async () => {
    const body = enquiry();
    const edge = Math.ceil(Date.now() / (10 * MINUTE)) * 10 * MINUTE;
    const counts = [];
    for (const time of [edge - 1, edge + 1, edge - 1 + 10 * MINUTE, edge + 11 * MINUTE]) {
      vi.setSystemTime(time);
      expect((await (await postForm(body)).json()).result.sent).toBe(true);
      counts.push(await countFrom(body));
    }
    expect(counts).toEqual([1, 1, 1, 2]);
  });
});
