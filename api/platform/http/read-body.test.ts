import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { startTestApp } from '#testing/api/test-app';

const SECRET = 'Tajemnicza';

let app;
beforeAll(async () => void (app = await startTestApp()));
afterAll(() => app.stop());

const post = (path, body, headers = {}) =>
  fetch(app.url + path, {
    method: 'POST',
    body,
    headers: { 'Content-Type': 'application/json', ...headers },
  });

/** Writes a request by hand, and resolves to all that the server says before it hangs up. */
function rawPost(headers, body, target = '/api/contact') {
  const socket = connect(app.config.port, '127.0.0.1');
  socket.write(
    `POST ${target} HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n${headers}\r\n\r\n${body}`,
  );
  return text(socket);
}

const CATEGORIES = { necessary: true, functional: false, analytics: false, marketing: false };
const RECEIPT = {
  id: 'receipt-1',
  categories: CATEGORIES,
  revision: 1,
  gpc: false,
  timestamp: new Date(),
};

describe.each([
  ['/api/contact', 'messages', enquiry()],
  ['/api/consent', 'consentReceipts', RECEIPT],
  ['/api/toasts', 'toastCounts', { variant: 'default' }],
])('%s', (path, collection, valid) => {
  const json = (changes = {}) => JSON.stringify({ ...valid, lastName: SECRET, ...changes });
  const stored = () => app.database[collection].countDocuments();

  it.each([
    ['oversized', 413, json({ message: 'x'.repeat(132_000) })],
    ['deeply nested', 400, `{"email":${'['.repeat(60_000)}${']'.repeat(60_000)}}`],
    ['an array', 400, `[${json()}]`],
    ['null', 400, 'null'],
    ['empty', 400, ''],
    ['cut short', 400, json().slice(0, -2)],
    ['operator objects', 400, json({ email: { $ne: null }, id: { $gt: '' }, variant: { $ne: 1 } })],
    ['a borrowed prototype', 400, `{"__proto__":${json({ variant: 'default' })}}`],
    ['not UTF-8', 400, Buffer.from(json({ firstName: 'Józef' }), 'latin1')],
    ['UTF-16', 400, Buffer.from(json(), 'utf16le')],
    ['another charset', 415, json(), { 'Content-Type': 'application/json; charset=iso-8859-2' }],
    ['plain text', 415, json(), { 'Content-Type': 'text/plain' }],
    ['multipart', 415, json(), { 'Content-Type': 'multipart/form-data; boundary=x' }],
    ['a broken type', 415, json(), { 'Content-Type': ';;=' }],
    ['compressed', 415, gzipSync(json()), { 'Content-Encoding': 'gzip' }],
    ['falsely compressed', 415, json(), { 'Content-Encoding': 'gzip' }],
  ])('refuses a body that is %s with %i', async (_name, status, body, headers) => {
    const response = await post(path, body, headers);
    expect(response.status).toBe(status);
    expect(await response.json()).toMatchObject({
      code: expect.any(String),
      message: expect.any(String),
    });
    expect(await stored()).toBe(0);
    expect(app.logs()).not.toMatch(new RegExp(`${SECRET}|"error"`));
  });

  it('stores the body that each of those was made from', async () => {
    await post(path, json());
    expect(await stored()).toBe(1);
  });
});

it('stops reading a chunked body at the limit', async () => {
  const chunk = 'x'.repeat(132_000);
  const answer = await rawPost(
    'Transfer-Encoding: chunked',
    `${chunk.length.toString(16)}\r\n${chunk}\r\n`,
  );
  expect(answer).toMatch(/^HTTP\/1.1 413/);
});

it('refuses an address that cannot be parsed', async () => {
  expect(await rawPost('Connection: close', '', 'http://[/api/contact')).toMatch(/^HTTP\/1.1 400/);
});

it('gives up on a body that never ends', { tags: 'release' }, async () => {
  expect(await rawPost('Content-Length: 500', '{"firstName"')).toMatch(
    /^HTTP\/1.1 408[^]*request_timeout/,
  );
});

it('keeps form fields as flat text, and refuses a form in another encoding', async () => {
  const form = { 'Content-Type': 'application/x-www-form-urlencoded' };
  const fields = 'lastName=Nowak&message=Prosba+o+kontakt';
  const operator = await post('/api/contact', `${fields}&firstName=Jan&email[$ne]=a@b.pl`, form);
  expect(Object.keys((await operator.json()).result.errors)).toEqual(['email']);
  const latin2 = await post('/api/contact', `${fields}&firstName=Pawe%B3&email=a@b.pl`, form);
  expect(latin2.status).toBe(400);
});

it('takes a form that was built by hand, with a bare percent sign and brackets', async () => {
  const body = 'firstName=Jan&lastName=Nowak&email=reczny@example.com&message=100%+audytu+a[0]=1';
  await post('/api/contact', body, { 'Content-Type': 'application/x-www-form-urlencoded' });
  const stored = await app.database.messages.findOne({ email: 'reczny@example.com' });
  expect(stored?.message).toBe('100% audytu a[0]=1');
});

it.each([
  ['a byte order mark', `\ufeff${JSON.stringify(enquiry())}`, 'Application/JSON; charset="UTF-8"'],
  [
    'the longest message, escaped',
    JSON.stringify(enquiry({ message: '@'.repeat(10_000) })).replace(
      /@(?=[@"])/g,
      '\\ud83d\\ude00',
    ),
    'application/json',
  ],
  [
    'a tower of accents',
    JSON.stringify(enquiry({ message: `Zalgo pisze${'\u0301\u0316'.repeat(30_000)}` })),
    'application/json',
  ],
])('takes %s', async (_name, body, type) => {
  expect((await post('/api/contact', body, { 'Content-Type': type })).status).toBe(201);
});
