import { getSchema } from '@tiptap/core';
import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { toDocument } from './from-markdown';
import { EXTENSIONS } from './schema';
import { toMarkdown } from './to-markdown';

const schema = getSchema(EXTENSIONS);
const PICTURE = `/pliki/${'a'.repeat(24)}-8x8.webp`;

function open(markdown) {
  const document = schema.nodeFromJSON(toDocument(markdown));
  document.check();
  return document;
}

const PIECES = [
  ...'*_#-+=|~\\[]()<>!`&.,:"\' aż1😀\u00a0',
  ...['**', '1. ', '1) ', '- ', '# ', '> ', '---', '    ', '<b>', '&amp;', '[x] ', '[^1]', 'słowo'],
];
const some = (item, maxLength = 3) => fc.array(item, { minLength: 1, maxLength });
const node = (type, content, attrs = {}) =>
  fc.record({ type: fc.constant(type), content, attrs: fc.record(attrs) });
const words = some(fc.constantFrom(...PIECES), 5).map((pieces) => pieces.join(''));
const link = fc
  .constantFrom('https://a.pl/x_(y)', 'https://a.pl/)?a=1&amp;b|c', '/kontakt', 'tel:+48')
  .map((href) => [{ type: 'link', attrs: { href } }]);
const marks = fc
  .tuple(fc.subarray([{ type: 'bold' }, { type: 'italic' }]), fc.oneof(fc.constant([]), link))
  .map((both) => both.flat());
const text = fc.record({ type: fc.constant('text'), text: words, marks });
const line = fc.array(text, { maxLength: 4 });
const paragraph = node(
  'paragraph',
  fc.array(fc.oneof(text, text, text, fc.constant({ type: 'hardBreak' })), { maxLength: 5 }),
);
const cell = node('tableCell', fc.tuple(node('paragraph', line)));
const { block } = fc.letrec((tie) => {
  const rest = fc.array(tie('block'), { maxLength: 2 });
  const items = some(
    node(
      'listItem',
      fc.tuple(paragraph, rest).map((both) => both.flat()),
    ),
    2,
  );
  return {
    block: fc.oneof(
      { maxDepth: 2 },
      paragraph,
      node('heading', line, { level: fc.constantFrom(2, 3) }),
      node('picture', fc.constant([]), { src: fc.constant(PICTURE), alt: words }),
      node('table', some(node('tableRow', fc.tuple(cell, cell)), 2)),
      node('blockquote', some(tie('block'), 2)),
      node('bulletList', items),
      node('orderedList', items, { start: fc.constantFrom(1, 7) }),
    ),
  };
});

/** What a reader can tell apart: not the blanks at a block's ends, nor the marks of a space. */
function seen(block) {
  if (!block.isTextblock) return [block.type.name, block.attrs, block.children.map(seen)];
  const letters = block.children.flatMap(({ text = '\n', marks }) =>
    [...text].map((letter) =>
      letter.trim() ? letter + marks.map((mark) => mark.attrs.href ?? mark.type.name) : letter,
    ),
  );
  const shown = letters.join('').trim();
  return shown && [block.type.name, block.attrs, shown];
}

function seenBlocks(document) {
  const blocks = document.children.map(seen);
  return blocks.slice(blocks.findIndex(Boolean), blocks.findLastIndex(Boolean) + 1);
}

test('whatever is written in the editor opens again as the same text', () => {
  fc.assert(
    fc.property(some(block), (content) => {
      const written = schema.nodeFromJSON({ type: 'doc', content });
      const markdown = toMarkdown(written);
      expect(seenBlocks(open(markdown)), markdown).toEqual(seenBlocks(written));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the page shows typed signs as text', () => {
  const typed = '1. *a* <b> &amp; [x] ~b~ \\';
  const document = schema.node('doc', null, schema.node('paragraph', null, schema.text(typed)));
  const page = createElement(Markdown, { remarkPlugins: [remarkGfm] }, toMarkdown(document));
  expect(renderToStaticMarkup(page)).toBe('<p>1. *a* &lt;b&gt; &amp;amp; [x] ~b~ \\</p>');
});

test.each([
  ['', ''],
  ['# a\n\n#### b\n\n---', '## a\n\n### b'],
  ['~~a~~ `b` <i>c</i>', 'a b \\<i>c\\</i>'],
  ['```js\na\nb\n```', 'a\\\nb'],
  ['[a][b]\n\n[b]: /c', '[a](/c)'],
  ['[a](javascript:b)', 'a'],
  ['![a](https://b.pl/c.png)', '[a](https://b.pl/c.png)'],
  [`a![b](${PICTURE})c`, `a\n\n![b](${PICTURE})\n\nc`],
  ['- [x] a', '- ☑ a'],
  ['a[^1]\n\n[^1]: b', 'a\\[1]\n\n\\[1]\n\nb'],
  ['|a|\n|-|\n|b|c|', '| a | |\n| - | - |\n| b | c |'],
])('%j from the API keeps its words', (sent, saved) => {
  expect(toMarkdown(open(sent))).toBe(saved);
});
