import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, it } from 'vitest';
import { notePageWith } from '#testing/api/rendered-site';

const PICTURE = `/pliki/${'a'.repeat(24)}-800x600.webp`;

const bodyOf = (markdown) =>
  /class="note-body">(.*)<\/div><\/div><\/div><\/article>/s
    .exec(notePageWith(markdown))[1]
    .replaceAll('<!-- -->', '');
const elementsOf = (node) =>
  (node.childNodes ?? []).flatMap((child) => [
    ...(child.tagName ? [child] : []),
    ...elementsOf(child),
  ]);

it.each([
  ['# A\n\n#### B', '<h2>A</h2>\n<h3>B</h3>'],
  [
    '"Zobacz w [ustawie](/a)" z 2027-04-03.',
    '„Zobacz w\u00a0<a href="/a">ustawie</a>” z\u00a03\u00a0kwietnia 2027\u00a0r.',
  ],
  ['a[^1]\n\n[^1]: b', /id="(.*fnref-1)".*class="visually-hidden"[^>]*>Przypisy.*href="#\1"/s],
  ['<b>a</b>', '&lt;b&gt;a&lt;/b&gt;'],
  ['[słowa](javascript:alert(1)) ![obcy](https://x.example/a.png)', '<p>słowa obcy</p>'],
  [
    `![A](${PICTURE})\n\n![B](${PICTURE})`,
    /alt="A"\/>.*width="800" height="600".*alt="B" loading="lazy"/s,
  ],
])('shows %j as it was meant', (markdown, expected) => {
  expect(bodyOf(markdown)).toMatch(expected);
});

it('makes of any Markdown no script, no style and no request to another site', () => {
  const pieces = fc.constantFrom(
    ...[
      '<script>a</script>',
      '<img src=x onerror=a>',
      '<iframe>',
      '<!--',
      '\n',
      '\n\n',
      '> ',
      '- [x] ',
      '# ',
    ],
    ...[
      '[a](',
      '![a](',
      '[a]: ',
      '![a]',
      '<',
      '>',
      ')',
      ' "t")',
      '`',
      '```',
      '[^1]',
      '[^1]: ',
      '\\',
    ],
    ...[
      'javascript:a',
      'JaVa&#115;cript:a',
      'data:text/html,a',
      '//x.example/a',
      '/\\x.example',
      PICTURE,
    ],
    ...['https://x.example/a.png', '|a|b|\n|:-|-:|\n|c|d|'],
  );
  const property = fc.property(fc.array(pieces, { minLength: 30, maxLength: 60 }), (parts) => {
    for (const { tagName, attrs } of elementsOf(parse(bodyOf(parts.join(''))))) {
      expect(tagName).not.toMatch(/^(script|iframe|style|input|h1)$/);
      for (const { name, value } of attrs) {
        expect(name).not.toMatch(/^(on|style)/);
        if (name === 'src') expect(value).toBe(PICTURE);
        if (name === 'href') expect(value).toMatch(/^(https:\/\/|mailto:|#|\/[^/\\])/);
      }
    }
  });
  fc.assert(property, { seed: 28, numRuns: 60 });
});
