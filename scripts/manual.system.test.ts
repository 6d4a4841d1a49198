import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { TABLES } from './testing/manual-tables';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const GUIDES = ['staff', 'partners', 'operations', 'development'].map((name) => `docs/${name}.md`);
const read = (page) => readFileSync(page, 'utf8');
const MARKED_TABLE = /(?<=<!-- table: (\w+) -->\n)[^]*?(?=<!-- end -->)/g;

function markdownOf([header, ...rows]) {
  const lines = [header, header.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return format(lines.join('\n'), { parser: 'markdown' });
}

it.each(PAGES.filter((page) => read(page).includes('<!-- table:')))(
  '%s has the tables that the code gives; -u writes them',
  async (page) => {
    const tables = {};
    for (const [, name] of read(page).matchAll(MARKED_TABLE))
      tables[name] = await markdownOf(TABLES[name]());
    const filled = read(page).replace(MARKED_TABLE, (_, name) => `\n${tables[name]}\n`);
    await expect(filled).toMatchFileSnapshot(resolve(page));
  },
);

it.each(PAGES)('%s names only files and headings that exist', (page) => {
  const anchorsOf = (file) =>
    read(file)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const links = [...read(page).matchAll(/\]\((?!http|path\))([^)#]*)#?(.*?)\)/g)];
  const dead = links.filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  const paths = read(page).match(/(?<=`)(api|shell|widgets|scripts)\/[a-z\d./-]+(?=`)/g) ?? [];
  expect([...dead.map(([link]) => link), ...paths.filter((path) => !existsSync(path))]).toEqual([]);
});

it('names only commands that work in a checkout', () => {
  const text = [...PAGES, '.env.example'].map(read).join('\n');
  expect(
    text.match(/(^|`)(reduta [a-z]+|mongodump|mongorestore)\b.*|listen .*http2;/gm),
  ).toBeNull();
});

it('stays short enough to be read', () => {
  const words = (pages) =>
    pages
      .map(read)
      .join('\n')
      .split(/[\s|]+/).length;
  expect(words(GUIDES)).toBeLessThan(8000);
  expect(words(PAGES)).toBeLessThan(15_000);
});
