import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { identityToRecipient } from 'age-encryption';
import { parse } from 'dotenv';
import { expect, it, onTestFinished } from 'vitest';
import { startChat } from '#testing/api/chat-receiver';
import { FIRM } from '#testing/api/firm';
import { runCli } from '#testing/api/reduta-process';
import { startSmtpReceiver } from '#testing/api/smtp-receiver';
import { temporaryFolder } from '#testing/api/temporary-folder';

const NO_DNS = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent("import dns from 'node:dns'; dns.setServers(['127.0.0.1:9'])")}`,
};
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

it('writes three files with no questions, again and again, and keeps what was edited', async () => {
  const out = join(temporaryFolder(), 'new');
  const setUp = (domain, env = {}) =>
    runCli(['setup', '--domain', domain, '--out', out, '--yes'], {
      ...FIRM,
      ...NO_DNS,
      CHROMIUM_BIN: '',
      MONGOD_BIN: '',
      ...env,
    });
  expect(await setUp('firma.test', { PORT: 'x' })).toMatchObject({ code: 1 });
  expect((await setUp('stara.test')).stdout).toMatch(
    /Setup will:\n {2}create .*\.env\n.*COMPANY_NAME/,
  );
  expect((await setUp('firma.test')).stdout).toContain('- stara.test {\n    + firma.test {');
  const written = filesIn(out);
  expect(Object.keys(written)).toEqual(['.env', 'Caddyfile', 'reduta.service']);
  expect(parse(written['.env'])).toEqual({ ...FIRM, PUBLIC_URL: 'https://firma.test' });
  expect(statSync(join(out, '.env')).mode & 0o777).toBe(0o600);
  await setUp('firma.test');
  expect(filesIn(out)).toEqual(written);

  for (const name of Object.keys(written)) appendFileSync(join(out, name), '# ours\n');
  const edited = filesIn(out);
  const { code, stdout } = await setUp('inna.test', { COMPANY_NAME: 'Inna' });
  expect([code, filesIn(out)]).toEqual([0, edited]);
  expect(stdout).toContain('COMPANY_NAME, PUBLIC_URL will stay');
});

it(
  'asks in a terminal, tries each answer, and changes nothing until told',
  { tags: 'release' },
  async () => {
    const [out, smtp, chat] = [temporaryFolder(), await startSmtpReceiver(), await startChat()];
    onTestFinished(smtp.stop);
    const command = `stty cols 200 rows 50; '${process.execPath}' '${resolve('api/cli/reduta.js')}' setup --out .`;
    const terminal = spawn('script', ['-qec', command, '/dev/null'], {
      cwd: out,
      env: { PATH: process.env.PATH, TERM: 'xterm', ...NO_DNS },
    });
    const closed = once(terminal, 'close');
    onTestFinished(() => void terminal.kill());
    let [screen, seen] = ['', 0];
    terminal.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
    const [CLEAR, DOWN] = ['\x15', '\x1b[B'];
    async function answer(question, keys = '') {
      await expect.poll(() => stripVTControlCharacters(screen.slice(seen))).toContain(question);
      seen = screen.length;
      terminal.stdin.write(`${keys}\r`);
    }

    await answer("The site's domain", 'firma');
    await answer('Expected a domain', '.test');
    await answer('Go on as it is', DOWN + DOWN);
    await answer('full name', `Firma "Świt" #1`);
    await answer('Its phone', FIRM.COMPANY_PHONE);
    await answer('Its e-mail', FIRM.COMPANY_EMAIL);
    await answer('Its street', FIRM.COMPANY_STREET);
    await answer('postal code', FIRM.COMPANY_POSTAL_CODE);
    await answer('LinkedIn');
    await answer('NIP', '1234563219');
    await answer('check digit', `${CLEAR}1234563218`);
    await answer('KRS');
    await answer('Another provider', DOWN + DOWN);
    smtp.faults.login = true;
    await answer('SMTP server', '127.0.0.1');
    await answer('Port', CLEAR + new URL(smtp.env.SMTP_URL).port);
    await answer('User name', 'formularz@example.com');
    await answer('Password', 'ta#jne/%');
    await answer('sends from');
    await answer('Who is told');
    await expect.poll(() => screen).toContain('EAUTH 535');
    await answer('Change the answers');
    await answer('SMTP server');
    await answer('Port');
    await answer('User name', `${CLEAR}inny`);
    await answer('Password');
    await answer('This one is needed', 'ta#jne/%');
    await answer('sends from');
    await answer('Who is told');
    await expect.poll(() => screen.slice(seen)).toContain('EAUTH 535');
    smtp.faults.login = false;
    await answer('Try again', DOWN);
    await answer('Send alarms');
    await answer('webhook address', chat.url);
    await answer('make a key');
    await expect.poll(() => screen).toContain('Paste it back');
    const [privateKey] = /AGE-SECRET-KEY-\w+/.exec(screen);
    await answer('Paste it back', privateKey);
    await expect.poll(() => screen).toContain('Go ahead');
    expect([filesIn(out), smtp.mails.length, chat.posts.length]).toEqual([{}, 1, 1]);
    await answer('Go ahead');

    expect(await closed).toEqual([0, null]);
    expect(parse(filesIn(out)['.env'])).toMatchObject({
      PUBLIC_URL: 'https://firma.test',
      COMPANY_NAME: 'Firma "Świt" #1',
      COMPANY_NIP: '1234563218',
      SMTP_URL: expect.stringContaining('//inny:ta%23jne%2F%25@127.0.0.1:'),
      MAIL_TO: FIRM.COMPANY_EMAIL,
      ALARM_WEBHOOK_URL: chat.url,
      BACKUP_PUBLIC_KEY: await identityToRecipient(privateKey),
    });
    expect(JSON.stringify(filesIn(out))).not.toContain(privateKey);
    expect(screen).not.toMatch(/ta(#|%23)jne/);
  },
);
