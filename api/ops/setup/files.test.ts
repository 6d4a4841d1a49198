import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { SETTING_NAMES } from '../../app/config';
import { readEnvFile } from '#platform/config/env-file';
import { originOf } from './domain';
import { writeChange } from './file-changes';
import { planSettings } from './settings-file';

it.each([
  ['firma.pl', 'https://firma.pl'],
  [' HTTPS://WWW.Firma.PL/ ', 'https://www.firma.pl'],
  ['http://firma.pl.', 'https://firma.pl'],
  ['\u200bżółw.pl\u00a0', 'https://xn--w-uga1v8h.pl'],
])('reads the domain %j', (typed, origin) => {
  expect(originOf(typed)).toBe(origin);
});

it.each(['', 'firma', 'firma.pl/a', 'jan@firma.pl', '10.0.0.1', '*.a.pl', 'a.pl {', 'a.pl,b.pl'])(
  'refuses the domain %j',
  (typed) => {
    expect(() => originOf(typed)).toThrow('Expected a domain');
  },
);

it('writes any value so that it reads back the same', () => {
  const path = join(temporaryFolder(), '.env');
  const piece = fc.constantFrom(...'"\'#$\\n ż=;', '//', 'PORT=', '„');
  const values = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(values, (COMPANY_NAME) => {
      const settings = { COMPANY_NAME, PORT: '1' };
      writeFileSync(path, planSettings(`${path}.new`, {}, settings).text);
      expect(readEnvFile(path, SETTING_NAMES)).toEqual({ values: settings, warnings: [] });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('changes only the lines of new answers, and shows no secret', async () => {
  const path = join(temporaryFolder(), '.env');
  writeFileSync(path, '# ours\nexport PORT=1 # why\nCOMPANY_NIP=1\nHOST=a');
  const before = readEnvFile(path, SETTING_NAMES).values;
  const secrets = { SMTP_URL: 'smtp://a:tajne@b:25', SMTP_OAUTH_CLIENT_SECRET: 'tajne' };
  const change = planSettings(path, before, { ...before, COMPANY_NIP: '', HOST: 'b', ...secrets });
  await writeChange(change);
  expect(readFileSync(path, 'utf8')).toBe(
    '# ours\nexport PORT=1 # why\nHOST=b\nSMTP_URL=smtp://a:tajne@b:25\nSMTP_OAUTH_CLIENT_SECRET=tajne\n',
  );
  expect(change.details.join()).not.toContain('tajne');
});
