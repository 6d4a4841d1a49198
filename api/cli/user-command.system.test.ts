import { afterAll, beforeAll, expect, test } from 'vitest';
import { enrol } from '#testing/api/authenticator';
import { logIn, PASSWORD } from '#testing/api/staff-app';
import { startProduct } from '#testing/api/product';

let product;

beforeAll(async () => void (product = await startProduct()));
afterAll(() => product.stop());

const user = (args, input?) =>
  product.cli(['user', ...args, ...(input === undefined ? [] : ['--password-stdin'])], { input });

test('there is no account at first, and start-up says how to add one', async () => {
  expect(product.logs()).toContain('reduta user add NAME');
  expect((await user(['list'])).stdout).toContain('No accounts yet');
});

test('an account is added, listed, given a new password and removed', async () => {
  expect((await user(['add', 'Łucja'], '\ufeff first lamp of three \r\n')).code).toBe(0);
  const first = await logIn(product.url, 'łucja', ' first lamp of three ');
  expect((await user(['list'])).stdout).toMatch(/^łucja {2}since \d{4}-\d\d-\d\d\n$/);
  expect((await user(['add', 'ŁUCJA'], 'another password')).stderr).toContain('already exists');

  await user(['passwd', 'łucja'], 'second lamp of three\n');
  expect((await first.get('/session')).status).toBe(401);
  const second = await logIn(product.url, 'łucja', 'second lamp of three');

  await user(['remove', 'łucja']);
  expect((await second.get('/session')).status).toBe(401);
  expect(await product.db.collection('staff_sessions').countDocuments()).toBe(0);
});

test.each([
  [['add', 'ola'], 'short', '12 to 256 characters'],
  [['add', 'ola'], 'two lines of\npassword', 'one line'],
  [['add', 'ola'], 'Kwiatuszek2024!', 'easy to guess'],
  [['add', 'kowalska'], 'kowalska kowalska 1', 'easy to guess'],
  [['add', 'ola'], undefined, '--password-stdin'],
  [['add', 'cli:root'], 'a good password', 'A user name has'],
  [['reset-2fa', 'nobody'], undefined, 'There is no user'],
  [['passwd', 'nobody'], 'a good password', 'There is no user'],
])('user %j with %j fails in one line', { tags: 'release' }, async (args, input, reason) => {
  const { code, stderr } = await user(args, input);
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(reason)]]);
  expect(await product.db.collection('users').countDocuments({ username: args[1] })).toBe(0);
});

test.each([
  ['--role', 'admin, consultant, marketing'],
  ['--email', 'e-mail address'],
])('a bad %s is refused', async (option, reason) => {
  const { code, stderr } = await user(['add', 'ola', option, 'boss'], PASSWORD);
  expect([code, stderr]).toEqual([1, expect.stringContaining(reason)]);
});

test(
  'roles and addresses are set, and the others are not left without an admin',
  { tags: 'release' },
  async () => {
    await user(['add', 'anna'], PASSWORD);
    await user(['add', 'marta', '--role', 'marketing', '--email', 'marta@firma.example'], PASSWORD);
    const marta = await logIn(product.url, 'marta');
    expect((await marta.get('/account')).body.email).toBe('marta@firma.example');
    expect((await marta.get('/messages')).status).toBe(403);

    expect(await user(['remove', 'anna'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('anna is the last admin'),
    });
    expect((await user(['list', '--long'])).stdout).toMatch(
      /^anna .* admin +no-2fa\nmarta .* marketing +no-2fa\n$/,
    );
  },
);

test(
  'doctor fails an admin without a second factor, and reset-2fa takes one away',
  { tags: 'release' },
  async () => {
    await user(['add', 'olga'], PASSWORD);
    const finding = async () =>
      (await product.cli(['doctor'])).stdout.match(/^\w+ +Accounts.*/m)[0];
    await enrol(product.url, await logIn(product.url, 'anna'));
    expect(await finding()).toMatch(/^FAIL .*without a second factor: olga\./);
    const { client } = await enrol(product.url, await logIn(product.url, 'olga'));
    expect(await finding()).toMatch(/^OK/);

    expect((await user(['reset-2fa', 'Olga'])).code).toBe(0);
    expect((await client.get('/session')).status).toBe(401);
    const olga = await logIn(product.url, 'olga');
    expect((await olga.get('/audit?kind=accounts')).body.entries[0]).toMatchObject({
      action: 'reset_second_factor',
      actor: expect.stringMatching(/^cli:/),
      subject: 'olga',
    });
  },
);
