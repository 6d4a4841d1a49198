import { expect, test } from 'vitest';
import { refuseWeakPassword } from './password-rules';

const check = (password) => refuseWeakPassword(password, ['łucja.nowak', 'Firma Przykład']);

test.each([
  'jedenaście!',
  ' '.repeat(12),
  'dwa wiersze\nhasła tutaj',
  'ż'.repeat(257),
  'aaaaaaaaaaaaaaaa',
  '123456789012',
  'Qwertyuiop123',
  'ZAQ!2wsxcde34rfv',
  'Password2026!',
  'LucjaNowak2026',
  'firmaprzyklad1!',
  'leavemealone',
  'alamakota123',
  'TajneHaslo123!',
  'LegiaWarszawa1916',
  'iloveyouiloveyou',
  'Monkey123Monkey123',
  'Basketball2026!',
  'P@ssw0rd1234!',
  'Kochamcie123!',
  'Kwiatuszek2024!',
  'Katarzyna1985!',
  'Malgorzata1985',
  'Październik2026',
  'Bezpieczenstwo1!',
])('refuses %j', async (password) => {
  await expect(async () => check(password)).rejects.toMatchObject({ status: 400 });
});

test.each([
  'zażółć gęślą jaźń',
  'kot pije zimną kawę',
  'kotpijezimnakawe',
  'zielony-rower-skacze',
  'correct horse battery staple',
  'x7#Lq9!vB2mZ',
  '🦊 biegnie 🌲 przez las',
])('takes %j, with no rule on kinds of characters', async (password) => {
  expect(await check(password)).toBeUndefined();
});
