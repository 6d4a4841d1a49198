/** @module-tag release */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { requestOnLoopback, startCaddyWithAcme } from '#testing/api/acme';
import { codeOf } from '#testing/api/authenticator';
import { enquiry } from '#testing/api/enquiry';
import { FIRM } from '#testing/api/firm';
import { freePort } from '#testing/api/free-port';
import { startOauthMail } from '#testing/api/oauth-mail';
import { runCli, serve } from '#testing/api/reduta-process';
import { PASSWORD } from '#testing/api/staff-app';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { freshDatabase } from '#testing/api/test-database';

// The product's own requests find the test's domain on loopback too.
const LOOPBACK_DNS = `--import=data:text/javascript,${encodeURIComponent(
  `import dns from 'node:dns'; const { lookup } = dns; dns.setServers(['127.0.0.1:9']);
   dns.lookup = (name, ...rest) => lookup('127.0.0.1', ...rest);`,
)}`;

async function goLive(caddyfileOf) {
  const database = await freshDatabase();
  onTestFinished(database.drop);
  const folder = temporaryFolder();
  const mail = await startOauthMail();
  const [PORT, tlsPort] = [String(await freePort()), await freePort()];
  const origin = `https://firma.test:${tlsPort}`;
  const settings = {
    ...FIRM,
    ...mail.env,
    PORT,
    MONGODB_URI: database.uri,
    CONTACT_RATE_LIMIT: '2',
  };
  const setup = ['setup', '--domain', origin, '--out', folder, '--yes'];
  expect((await runCli(setup, { ...settings, NODE_OPTIONS: LOOPBACK_DNS })).code).toBe(0);

  const caddyfile = caddyfileOf(folder, PORT);
  const caddy = await startCaddyWithAcme(folder, caddyfile, tlsPort, { PUBLIC_URL: origin });
  const env = { NODE_EXTRA_CA_CERTS: caddy.rootFile, NODE_OPTIONS: LOOPBACK_DNS };
  async function start() {
    const server = await serve(env, folder);
    onTestFinished(async () => void (await server.stop()));
    return server;
  }
  const send = (path, body?, { headers, ...options } = {}) =>
    requestOnLoopback(origin + path, {
      ca: caddy.ca,
      method: body ? 'POST' : 'GET',
      body: Buffer.isBuffer(body) ? body : body && JSON.stringify(body),
      headers: { 'Content-Type': 'application/json', 'X-Reduta-Panel': '1', ...headers },
      ...options,
    });
  const cli = (args, more = {}) => runCli(args, { ...env, ...more }, { cwd: folder });
  return { caddy, mail, origin, start, send, cli, server: await start() };
}

const fromSetup = (folder) => readFileSync(join(folder, 'Caddyfile'), 'utf8');
const fromCompose = (_folder, port) =>
  readFileSync('scripts/docker/Caddyfile', 'utf8').replace('reduta:3000', `127.0.0.1:${port}`);

it.each([
  ['setup', fromSetup],
  ['the Compose file', fromCompose],
])('serves https behind the Caddy of %s, and tells visitors apart', async (_, caddyfileOf) => {
  const { caddy, origin, send, server, start } = await goLive(caddyfileOf);
  await expect
    .poll(() => send('/').catch(String))
    .toMatchObject({
      status: 200,
      issuer: expect.stringContaining('Pebble'),
      body: expect.stringContaining(FIRM.COMPANY_PHONE),
    });
  const plain = await requestOnLoopback(`http://firma.test:${caddy.httpPort}/kontakt`);
  expect(plain.headers.location).toMatch(/^https:\/\/firma\.test.*\/kontakt$/);

  const statuses = [];
  for (const [index, localAddress] of [
    '127.0.0.2',
    '127.0.0.2',
    '127.0.0.2',
    '127.0.0.3',
  ].entries()) {
    const headers = { 'X-Forwarded-For': `203.0.113.${index}`, Origin: origin };
    statuses.push((await send('/api/contact', enquiry(), { localAddress, headers })).status);
  }
  expect(statuses).toEqual([201, 201, 429, 201]);

  await server.stop();
  const duringRestart = send('/kontakt');
  const second = await start();
  expect((await duringRestart).status).toBe(200);

  await second.stop();
  const down = await send('/kontakt?q=Kowalska', undefined, {
    headers: { 'User-Agent': 'Kowalska' },
  });
  expect(down.status).toBe(502);
  await expect.poll(caddy.logs).toMatch(/"error".*"status":502/);
  expect(caddy.logs()).not.toContain('Kowalska');
});

it.each(['--http1.1', '--http2'])('takes an enquiry sent during a restart, %s', async (version) => {
  const { caddy, origin, send, server, start } = await goLive(fromSetup);
  await expect.poll(() => send('/healthz').catch(String)).toMatchObject({ status: 200 });
  await server.stop();
  const posted = promisify(execFile)('curl', [
    ...[version, '--location', '--noproxy', '*', '--connect-to', '::127.0.0.1:'],
    ...['--cacert', caddy.rootFile, '--json', JSON.stringify(enquiry())],
    ...['--write-out', '%{http_code}', `${origin}/api/contact`],
  ]);
  await start();
  expect((await posted).stdout).toMatch(/201$/);
});

it('is fit to go live only once the first admin has enrolled', async () => {
  const { send, cli, mail } = await goLive(fromSetup);
  const failures = async (env?) => {
    const { code, stdout } = await cli(['doctor'], env);
    expect(stdout.includes('\nFit to go live.')).toBe(code === 0);
    return stdout.match(/(?<=^FAIL +)\w+/gm) ?? [];
  };
  expect(await failures()).toEqual(['Backup', 'Accounts']);

  const token = (await cli(['user', 'invite', 'anna'])).stdout.trim().split('#')[1];
  await send('/api/panel/password-link/use', { token, newPassword: PASSWORD });
  const login = await send('/api/panel/session', { username: 'anna', password: PASSWORD });
  expect(login.headers['set-cookie'][0]).toMatch(/^__Host-reduta_session=.*; Secure/i);
  await expect.poll(failures).toEqual(['Accounts']);

  let cookie = login.headers['set-cookie'][0].split(';')[0];
  const panel = (path, body?, headers = {}) =>
    send(`/api/panel${path}`, body, { headers: { cookie, ...headers } });
  const { key } = JSON.parse(
    (await panel('/account/second-factor/start', { password: PASSWORD })).body,
  );
  const enrolled = await panel('/account/second-factor/confirm', { code: codeOf(key) });
  cookie = enrolled.headers['set-cookie'][0].split(';')[0];
  expect([await failures(), (await panel('/go-live')).body]).toEqual([[], '{"missing":[]}']);

  // The largest upload reaches the product, which refuses it only for what it holds.
  const upload = await panel('/files?kind=picture', Buffer.alloc(20 * 2 ** 20), {
    'Content-Type': 'application/octet-stream',
  });
  expect(JSON.parse(upload.body).code).toBe('unsupported_media_type');

  expect(await failures({ NODE_EXTRA_CA_CERTS: '' })).toEqual(['Address']);
  expect(await failures({ PUBLIC_URL: 'http://firma.test' })).toEqual(['Address']);
  expect(await failures({ COMPANY_STREET: '' })).toEqual(['Company']);
  mail.state.isExpired = true;
  expect((await cli(['doctor'])).stdout).toMatch(/^FAIL +Mail .*secret .* has expired/m);
});
