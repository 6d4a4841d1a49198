import { readFileSync } from 'node:fs';

/**
 * The code blocks under one heading of a page in docs/, in their order. With `siteUrl`, they point
 * at that server instead of the example's.
 */
export function docSnippets(page, heading, siteUrl = 'https://site.example') {
  const section = readFileSync(`docs/${page}.md`, 'utf8')
    .split(/^#{2,} /m)
    .find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/${page}.md has no heading "${heading}".`);
  return [...section.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) =>
    code.replaceAll('https://site.example', siteUrl),
  );
}
