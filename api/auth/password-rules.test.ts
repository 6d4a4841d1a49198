import { expect, test } from 'vitest';
import { refuseWeakPassword } from './password-rules';

const check = (password) => () => refuseWeakPassword(password, ['łucja.nowak', 'Firma Przykład']);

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
])('refuses %j', (password) => {
  expect(check(password)).toThrow(expect.objectContaining({ status: 400 }));
});

test.each(['zażółć gęślą jaźń', 'kot pije zimną kawę', 'x7#Lq9!vB2mZ', '🦊 biegnie 🌲 przez las'])(
  'takes %j, with no rule on kinds of characters',
  (password) => expect(check(password)).not.toThrow(),
);
