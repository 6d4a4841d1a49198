import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it.each(['tokens.css', 'page-tokens.css'])(
  'every colour of %s has its light value for a browser without light-dark()',
  (file) => {
    const [modern, fallback] = readFileSync(new URL(file, import.meta.url), 'utf8').split(
      '@supports not',
    );
    const colours = modern.match(/--rd-[\w-]+:.*light-dark.*/g);
    const inLight = colours.map((line) => line.replace(/light-dark\((#\w+), #\w+\)/, '$1'));

    expect(fallback.match(/--rd-.*/g)).toEqual(inLight);
  },
);
