import { afterAll, beforeAll, expect, test } from 'vitest';
import { logIn } from '../../scripts/testing/api/staff-app';
import { startProduct } from '../../scripts/testing/api/product';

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
  expect((await user(['add', 'Łucja'], '\ufeff first password \r\n')).code).toBe(0);
  const first = await logIn(product.url, 'łucja', ' first password ');
  expect((await user(['list'])).stdout).toMatch(/^łucja {2}since \d{4}-\d\d-\d\d\n$/);
  expect((await user(['add', 'ŁUCJA'], 'another password')).stderr).toContain('already exists');

  await user(['passwd', 'łucja'], 'second password\n');
  expect((await first.get('/session')).status).toBe(401);
  const second = await logIn(product.url, 'łucja', 'second password');

  await user(['remove', 'łucja']);
  expect((await second.get('/session')).status).toBe(401);
  expect(await product.db.collection('staff_sessions').countDocuments()).toBe(0);
});

test.each([
  [['add', 'ola'], 'short', '12 to 256 characters'],
  [['add', 'ola'], 'two lines of\npassword', 'one line'],
  [['add', 'ola'], undefined, '--password-stdin'],
  [['add', 'cli:root'], 'a good password', 'A user name has'],
  [['passwd', 'nobody'], 'a good password', 'There is no user'],
])('user %j with %j fails in one line', async (args, input, reason) => {
  const { code, stderr } = await user(args, input);
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(reason)]]);
  expect(await product.db.collection('users').countDocuments({ username: args[1] })).toBe(0);
});
