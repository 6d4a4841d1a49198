import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { contrast, READABLE_CONTRAST } from '#contract/contrast';
import { OWN_SHADES } from '../brand';
import { accentShades } from './accent-shades';
import { readPlatformConfig } from './config';
import { readEnvFile } from './env-file';

const css = ['tokens', 'page-tokens']
  .map((name) => readFileSync(`widgets/design/${name}.css`, 'utf8'))
  .join('');

/** The light and the dark value of a token, as the stylesheets have them. */
const token = (name) => css.match(`--rd-${name}:[^;]+`)[0].match(/#\w+/g);

const GROUNDS = ['surface', 'page', 'sunken', 'danger-soft', 'success-soft', 'warning-soft'];

it('gives any accent shades that keep AA in both themes', () => {
  const accents = fc
    .uint8Array({ minLength: 3, maxLength: 3 })
    .map((channels) => `#${Buffer.from(channels).toString('hex')}`);
  const examples = ['#000000', '#ffffff', '#ffff00', '#0000ff', '#777777'].map((hex) => [hex]);
  const keepsAa = (accent) => {
    const { light, lightSoft, dark, darkSoft } = accentShades(accent);
    for (const [theme, shade, soft] of [
      [0, light, lightSoft],
      [1, dark, darkSoft],
    ]) {
      const pairs = [
        [shade, soft],
        ...[...GROUNDS, 'on-accent'].map((name) => [shade, token(name)[theme]]),
        ...['text', 'muted', 'danger', 'success'].map((name) => [token(name)[theme], soft]),
      ];
      expect(pairs.filter((pair) => contrast(...pair) < READABLE_CONTRAST)).toEqual([]);
    }
  };
  fc.assert(fc.property(accents, keepsAa), { seed: 1, numRuns: 500, examples });
});

it('leaves an accent alone in the theme where it can be read', () => {
  expect(accentShades('#cc0000').light).toBe('#cc0000');
  expect(accentShades('#ffd700').dark).toBe('#ffd700');
});

it('has the same default shades as the stylesheets', () => {
  const { light, lightSoft, dark, darkSoft } = OWN_SHADES;
  expect([...token('accent'), ...token('accent-soft')]).toEqual([light, dark, lightSoft, darkSoft]);
});

function accentOf(line) {
  const path = join(temporaryFolder(), '.env');
  writeFileSync(path, `${line}\r\n`);
  return readPlatformConfig(readEnvFile(path, ['BRAND_ACCENT']).values).brand.shades?.light;
}

it.each(['#c00', 'c00', '"#CC0000"', "'#c00'", ' #c00 # czerwień', '# c00'])(
  'reads BRAND_ACCENT=%s in .env',
  (typed) => expect(accentOf(`BRAND_ACCENT=${typed}`)).toBe('#cc0000'),
);

it.each(['#c0', '#cc000080', 'red', '#red', 'rgb(204, 0, 0)'])('refuses BRAND_ACCENT=%s', (typed) =>
  expect(() => accentOf(`BRAND_ACCENT=${typed}`)).toThrow('BRAND_ACCENT: expected a hex colour'),
);

it('takes a comment after an empty BRAND_ACCENT for a comment', () => {
  expect(accentOf('BRAND_ACCENT= # do ustalenia')).toBeUndefined();
});
