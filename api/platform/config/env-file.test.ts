import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { SETTING_NAMES } from '../../app/config';
import { readEnvFile } from './env-file';

function read(content) {
  const file = join(temporaryFolder(), '.env');
  writeFileSync(file, content);
  return readEnvFile(file, SETTING_NAMES);
}

it.each([
  'PORT=80\n    \nTRUST_PROXY=2\n',
  'PORT=80\n\t# proxy\nTRUST_PROXY=2',
  'PORT=80\n\tTRUST_PROXY=2\n',
  '\ufeffPORT=80\r\nTRUST_PROXY=2\r\n',
  'PORT=80\rTRUST_PROXY=2\r',
  'export PORT = 80 \n; TRUST_PROXY=5\n\u00a0TRUST_PROXY="2" # the "real" number',
  "PORT: 80\nTRUST_PROXY='2'",
])('reads %j', (content) => {
  expect(read(content)).toEqual({ values: { PORT: '80', TRUST_PROXY: '2' }, warnings: [] });
});

it.each([
  ['"Twierdza" S.A.', '"Twierdza" S.A.'],
  ['"Twierdza", Sp. z o.o.', '"Twierdza", Sp. z o.o.'],
  ['"Twierdza // PORT=Gdynia"', 'Twierdza // PORT=Gdynia'],
  ['Firma "Twierdza"', 'Firma "Twierdza"'],
  [`'"Twierdza" i "Syn" #1'`, '"Twierdza" i "Syn" #1'],
  ["O'Brien i Wspólnicy", "O'Brien i Wspólnicy"],
])('keeps the name %s whole', (typed, name) => {
  expect(read(`COMPANY_NAME=${typed}`)).toEqual({ values: { COMPANY_NAME: name }, warnings: [] });
});

it.each(['https://crm.example/?REPORT=1', 'https://crm.example/?a=1&HOST=b'])(
  'takes no parameter of %s for a setting',
  (url) => {
    expect(read(`WEBHOOK_URL=${url}`)).toEqual({ values: { WEBHOOK_URL: url }, warnings: [] });
  },
);

it.each([
  ['MAIL_TO', 'MAIL_TO="a@example.com","b@example.com"'],
  ['COMPANY_NAME', 'COMPANY_NAME="Twierdza" i "Syn"'],
  ['COMPANY_NAME', 'COMPANY_NAME="Twierdza\nCOMPANY_COURT="Sąd"'],
  ['COMPANY_NAME', 'COMPANY_NAME="Twierdza";'],
  ['COMPANY_NAME', 'COMPANY_NAME="Twierdza",'],
  ['COMPANY_NAME', 'COMPANY_NAME="Twierdza" // nazwa'],
  ['TRUST_PROXY', 'COMPANY_NAME=TwierdzaTRUST_PROXY=1'],
  ['TRUST_PROXY', 'COMPANY_NAME="Twierdza" TRUST_PROXY=1'],
  ['TRUST_PROXY', 'WEBHOOK_URL=https://crm.example/?a=1TRUST_PROXY=1'],
  ['TRUST_PROXY', 'TRUST_PROXY 1'],
  ['TRUST_PROXY', 'set TRUST_PROXY=1'],
])('names %s when %j would lose its value', (name, line) => {
  expect(() => read(`PORT=80\n${line}`)).toThrow(new RegExp(`^Bad setting ${name}: .*line 2`));
});

it.each([
  ['UTF-16', Buffer.from('\ufeffPORT=80', 'utf16le')],
  ['UTF-16 without a mark', Buffer.from('PORT=80', 'utf16le')],
  ['a Windows code page', Buffer.from('COMPANY_STREET=ul. Królewska 1', 'latin1')],
])('asks for UTF-8 when given %s', (_name, bytes) => {
  expect(() => read(bytes)).toThrow('save it as UTF-8');
});

it.each([
  ['TRUST_PROXI=hunter2', 'TRUST_PROXI'],
  ['trust_proxy=hunter2', 'trust_proxy'],
  ['hunter2 i reszta', 'ignored'],
  ['Ustawienia:', 'ignored'],
  ['COMPANY_NAME=hunter2 ; nazwa', 'comment'],
  ['COMPANY_NAME=hunter2 // nazwa', 'comment'],
  ['SMTP_URL=smtp://user:12#hunter2@smtp.example', 'quotes'],
])('warns of %j without repeating a secret, and reads on', (line, word) => {
  const { values, warnings } = read(`${line}\nPORT=80`);
  expect(values.PORT).toBe('80');
  expect(warnings).toEqual([expect.stringMatching(new RegExp(`^(?!.*hunter2).*line 1.*${word}`))]);
});

it('warns of a setting given twice', () => {
  expect(read('PORT=80\nPORT=81')).toEqual({
    values: { PORT: '81' },
    warnings: [expect.stringContaining('line 2 sets PORT again')],
  });
});
