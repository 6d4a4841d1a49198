import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { sendContact } from './send-contact';
import { TEXTS } from './texts';

let answer;
const server = createServer((_request, response) => answer(response));

function send() {
  const api = `http://127.0.0.1:${server.address().port}/`;
  return sendContact({ api, body: {}, path: '/api/contact', idempotencyKey: 'key' }, TEXTS.pl);
}

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
beforeEach(() => {
  vi.stubGlobal('location', new URL('https://partner.example/'));
  vi.stubGlobal('window', location);
  vi.stubGlobal('navigator', { onLine: true });
});
afterEach(() => void vi.restoreAllMocks());
afterAll(() => server.close().closeAllConnections());

it.each([
  ['the message of a JSON answer', 429, 'Too Many', '{"message":"Za dużo"}', '429: Za dużo'],
  ['the status text when JSON has no message', 500, 'Broken', '{"a":1}', '500: Broken'],
  ['the status text when the message is no text', 500, 'Broken', '{"message":{}}', '500: Broken'],
  ['the body when it is not JSON', 503, 'Down', 'Przerwa: 1 < 2', '503: Przerwa: 1 < 2'],
  ['the status text when there is no body', 504, 'Gateway Timeout', '', '504: Gateway Timeout'],
  [
    'the words of an HTML page',
    502,
    '',
    '<style>p{}</style><p>Bad\n<b>gateway',
    '502: Bad gateway',
  ],
  ['the start of a long body', 502, '', 'x'.repeat(9999), `502: ${'x'.repeat(200)}…`],
  ['the fallback when nothing is said', 502, '', '', `502: ${TEXTS.pl.unexpected}`],
  [
    'the fallback for a portal that speaks JSON',
    200,
    'OK',
    '{"message":"Log in"}',
    TEXTS.pl.unexpected,
  ],
  ['the fallback for a captive portal', 200, 'OK', '<h1>Wi-Fi</h1>', TEXTS.pl.unexpected],
])('fails with %s', async (_, status, statusText, body, message) => {
  answer = (response) => response.writeHead(status, statusText).end(body);

  expect(await send()).toMatchObject({ sent: false, message });
});

it.each([
  ['never starts', () => undefined],
  ['stops halfway', (response) => response.writeHead(201).write('{')],
])('gives up on an answer that %s', async (_, stall) => {
  answer = stall;
  const soon = AbortSignal.timeout(100);
  const deadline = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(soon);

  expect(await send()).toEqual({ sent: false, code: 'timeout', message: TEXTS.pl.timeout });
  expect(deadline).toHaveBeenCalledWith(20_000);
});
