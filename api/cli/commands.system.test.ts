import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { FIRM } from '#testing/api/firm';
import { freePort } from '#testing/api/free-port';
import { ownMongod } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';
import { runCli } from '#testing/api/reduta-process';
import { startSmtpReceiver } from '#testing/api/smtp-receiver';
import { startWebhookReceiver } from '#testing/api/webhook-receiver';

let product;
beforeAll(async () => void (product = await startProduct()));
afterAll(() => product.stop());

const messages = () => product.db.collection('contact_messages');
const run = (line, env = {}) => runCli(line.split(' '), { ...product.env, ...env });
const oneLine = (text) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${text}.*\\n$`)),
});

async function send(changes, headers = {}) {
  const request = { method: 'POST', headers: { 'Content-Type': 'application/json', ...headers } };
  const body = JSON.stringify(enquiry(changes));
  return (await fetch(`${product.url}/api/contact`, { ...request, body })).status;
}

describe('serve', () => {
  it('prints its address and what is not yet configured', () => {
    expect(product.logs()).toContain(`running at ${product.url}`);
    expect(product.logs()).toMatch(/nobody is notified[^]*COMPANY_PHONE/);
  });

  it.each([
    [{}, 'is already in use'],
    [{ TRUST_PROXY: 'yes' }, 'TRUST_PROXY: expected a whole number'],
    [{ MONGODB_URI: 'mongodb://a:b@c@127.0.0.1' }, 'MONGODB_URI'],
    [{ MONGODB_URI: '', MONGOD_BIN: '/missing/mongod' }, 'MONGOD_BIN'],
    [{ MONGODB_URI: '', MONGOD_BIN: process.execPath }, 'did not start'],
    [{ MONGODB_URI: '', DATA_DIR: process.execPath }, 'DATA_DIR'],
  ])('stops with one line at %j', async (env, text) => {
    expect(await run('serve', env)).toEqual(oneLine(text));
  });

  it('refuses a database of a newer format', async () => {
    const step = (version) =>
      product.db.collection('meta').updateOne({ _id: 'format' }, { $inc: { version } });
    await step(1);
    onTestFinished(() => step(-1));
    expect(await run('serve')).toEqual(oneLine('newer'));
  });

  it('reads .env from the working folder, under the environment', async () => {
    const cwd = await mkdtemp(join(tmpdir(), 'reduta-env-'));
    onTestFinished(() => rm(cwd, { recursive: true }));
    await writeFile(join(cwd, '.env'), '\ufeffPORT=bad\r\n  \r\nTRUST_PROXY=many\r\nPROT=1\r\n');
    const { stderr } = await runCli(['serve'], { PORT: product.env.PORT }, { cwd });
    expect(stderr).toMatch(/^Warning: .*PROT.*\nBad setting TRUST_PROXY: [^;]*$/);
  });
});

it('adds, lists and removes a partner on a running server', async () => {
  const fromPartner = () => send({}, { Origin: 'https://xn--w-uga1v8h.pl' });
  await run('partner add Izba --origin HTTPS://Żółw.pl/kontakt --origin *.izba.example');
  await expect.poll(fromPartner).toBe(201);
  expect((await run('partner list')).stdout).toBe(
    'Izba  https://xn--w-uga1v8h.pl https://*.izba.example\n',
  );
  expect(await run('partner add Inna --origin ftp://a.example')).toEqual(oneLine('not an origin'));
  expect((await run('partner rename izba Cech')).stdout).toBe('Renamed izba to Cech\n');
  expect(await run('partner rename Nikt Inna')).toEqual(oneLine('No partner'));
  expect(await run('partner add Izba --origin b.example')).toEqual(oneLine('earlier name'));
  expect(await (await fetch(`${product.url}/formularz/izba`)).text()).toContain('Cech');
  expect((await run('partner change-origin cech *.izba.example cech.example')).code).toBe(0);
  expect((await run('partner list')).stdout).toMatch(/\.pl https:\/\/cech\.example\n$/);
  await product.db.collection('scans').insertOne({ partnerId: 'izba', summary: {} });
  expect((await run('partner remove cech')).stdout).toMatch(
    /Deleted: 1 scan report.*\nKept: its messages/,
  );
  await expect.poll(fromPartner).toBe(403);
  expect(await run('partner remove izba')).toEqual(oneLine('No partner'));
  const audited = product.db
    .collection('audit_log')
    .find({ action: /origin|partner/ })
    .sort({ createdAt: 1 });
  const actor = expect.stringMatching(/^cli:/);
  expect(await audited.toArray()).toMatchObject([
    { actor, action: 'add_origin', subject: 'Izba', count: 2 },
    { actor, action: 'rename_partner', subject: 'Izba → Cech' },
    { actor, action: 'change_origin', subject: 'Cech' },
    { actor, action: 'remove_partner', subject: 'Cech' },
  ]);
});

it('answers a GDPR request', async () => {
  await send({ email: 'Ewa@Example.com' });
  await messages().updateOne(
    { emailKey: 'ewa@example.com' },
    { $set: { 'deliveries.webhook.state': 'sent' } },
  );
  const exported = await run('messages export --format json --email EWA@example.com');
  expect(JSON.parse(exported.stdout)).toMatchObject([{ email: 'Ewa@Example.com' }]);
  expect((await run('messages export --format csv')).stdout).toMatch(
    /^\ufeff[^]*;"Ewa@Example.com";/,
  );
  expect(await run('messages export --format json --email=')).toMatchObject({
    code: 1,
    stdout: '',
  });

  expect((await run('messages export --format csv-pl')).stdout).toMatch(/^\ufeff"Otrzymano";/);

  expect(await run('messages erase --email ewa@example.com')).toEqual({
    ...oneLine('--yes'),
    stdout: expect.stringContaining('1 × webhook'),
  });
  expect((await run('messages erase --email ewa@example.com --yes')).stdout).toMatch(
    /Erased 1 [^]*webhook/,
  );
  expect(await messages().countDocuments({ emailKey: 'ewa@example.com' })).toBe(0);
  const audit = await product.db
    .collection('audit_log')
    .find({ action: /^(export|erase)_/ })
    .sort({ createdAt: 1 })
    .toArray();
  expect(audit.map(({ action }) => action)).toEqual([
    'export_person',
    'export_messages',
    'export_messages',
    'erase_person',
  ]);
  expect((await run('messages erase --email ewa@example.com --yes')).stdout).toMatch(
    /^Nothing is held .* An earlier erasure may have left copies/,
  );
});

it('doctor names each fault of a set-up', { tags: 'release' }, async () => {
  const [smtp, webhook] = await Promise.all([startSmtpReceiver(), startWebhookReceiver()]);
  onTestFinished(() => (webhook.stop(), smtp.stop()));
  const sound = {
    ...smtp.env,
    ...webhook.env,
    ...FIRM,
  };
  const failures = async (env) => {
    const { code, stdout } = await run('doctor', env);
    // Going live behind a real proxy, where these three pass, has a test of its own.
    return [code, ...(stdout.match(/(?<=^FAIL +)(?!Backup|Accounts|Address)\w+/gm) ?? [])];
  };
  expect(await failures(sound)).toEqual([1]);
  expect(await failures({})).toEqual([1, 'Mail', 'Company']);
  expect(
    await failures({ ...sound, MONGODB_URI: `mongodb://127.0.0.1:${await freePort()}` }),
  ).toEqual([1, 'Database']);

  const short = `whsec_${Buffer.alloc(23).toString('base64')}`;
  expect((await run('doctor', { ...sound, WEBHOOK_SECRET: short })).stdout).toMatch(
    /^FAIL .*23 byte/m,
  );

  expect(smtp.mails).toEqual([]);
  expect((await run('doctor --send-mail', sound)).stdout).toMatch(/^OK +Mail .*took a test/m);
  expect(smtp.mails).toMatchObject([{ recipients: [smtp.env.MAIL_TO] }]);
  smtp.faults.data = 554;
  expect((await run('doctor --send-mail', sound)).stdout).toMatch(/^FAIL +Mail .*554/m);

  await send();
  await messages().updateMany(
    {},
    { $set: { 'deliveries.staff': { state: 'failed', lastError: 'EAUTH 535' } } },
  );
  smtp.faults.login = true;
  expect(await failures({ ...sound, WEBHOOK_SECRET: 'whsec_d3Jvbmc=' })).toEqual([
    1,
    'Deliveries',
    'Mail',
    'Webhook',
  ]);
});

it('names a missing database login in every command', { tags: 'release' }, async () => {
  const mongod = await ownMongod(['--auth']);
  await mongod.start();
  const env = { MONGODB_URI: `mongodb://${mongod.host}/enquiries` };
  expect((await run('doctor', env)).stdout).toMatch(/^FAIL +Database .*refused this user/m);
  expect(await run('backup kopia.gz', env)).toEqual(oneLine('refused this user.*authSource'));
});
