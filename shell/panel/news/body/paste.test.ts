import { getSchema } from '@tiptap/core';
import { expect, test } from 'vitest';
import { WORD_CLIPBOARD, wordMarkdown } from '#testing/browser/word-paste';
import { readTransfer } from './read-transfer';
import { EXTENSIONS } from './schema';
import { toMarkdown } from './to-markdown';

const schema = getSchema(EXTENSIONS);
const PICTURE = `/pliki/${'a'.repeat(24)}-8x8.webp`;

function paste(texts, files = []) {
  const transfer = readTransfer({ getData: (type) => texts[type] ?? '', files }, 'https://my.pl');
  const content = JSON.parse(JSON.stringify(transfer.blocks).replace(/uploading:\d+/g, PICTURE));
  const document = schema.nodeFromJSON({ type: 'doc', content });
  document.check();
  return { ...transfer, files: [...transfer.files.values()], markdown: toMarkdown(document) };
}

test('desktop Word keeps its structure and its picture, and not its screenshot', async () => {
  const { markdown, files } = paste(WORD_CLIPBOARD, [new Blob(['screenshot'])]);
  expect(markdown).toBe(wordMarkdown(PICTURE));
  expect(files).toHaveLength(1);
  expect(await files[0].text()).toMatch(/^.PNG.*IEND.{3,4}$/s);
});

const online = (tag, level, words, start = 1) =>
  `<div><${tag} start="${start}"><li data-aria-level="${level}"><p>${words}<span class="EOP">&nbsp;</span></p></li></${tag}></div>`;

test.each([
  ['a title', '<p class=MsoTitle>a</p><h2>b</h2><h4>c</h4>', '## a\n\n### b\n\n### c'],
  [
    'Word online',
    `<p role="heading" aria-level="2">a</p>${online('ol', 1, 'b')}${online('ul', 2, 'c')}${online('ol', 1, 'd', 2)}`,
    '## a\n\n1. b\n   - c\n2. d',
  ],
  [
    'Google Docs',
    '<b style="font-weight:normal"><p>a <span style="font-weight:700">b</span></p><br><ul><li><p>c</p></li><ul><li><p>d</p></li></ul></ul></b>',
    'a **b**\n\n- c\n  - d',
  ],
  ['LibreOffice', '<ol><li><p>a</p><ol><li><p>b</p></ol><li><p>c</p></ol>', '1. a\n   1. b\n2. c'],
  [
    'cells merged downwards',
    '<table><tr><td rowspan=2>a<td>b<br>c<tr><td>d</table>',
    '| a | b c |\n| - | - |\n| | d |',
  ],
  [
    'raised digits',
    '<p>art. 22<sup>1</sup>, CO<span style="vertical-align:sub">2</span></p>',
    'art. 22¹, CO₂',
  ],
  ['struck-out words', '<p>a <s>b</s><span style="text-decoration:line-through">c</span></p>', 'a'],
  [
    'lettered items',
    '<ol type=a><li>x<li>y</ol><p style="mso-list:l0 level1"><span style="mso-list:Ignore">c)</span>z</p>',
    '- a) x\n- b) y\n- c) z',
  ],
  ['other links', '<a href="javascript:a">a</a> <a href="#b">b</a>', 'a b'],
  ['our own picture', `<img alt="a" src="https://my.pl${PICTURE}?w=320">`, `![a](${PICTURE})`],
])('reads %s', (_name, html, markdown) => {
  expect(paste({ 'text/html': html }).markdown).toBe(markdown);
});

test('pictures without bytes are counted and left out', () => {
  const html = '<p>a</p><img src="https://b.pl/c.png" alt="c"><img src="file:///d.png"><p>e</p>';
  const left = { markdown: 'a\n\ne', foreign: 1, unreadable: 1 };
  expect(paste({ 'text/html': html })).toMatchObject(left);
});

test('a picture copied alone comes from its file', () => {
  const file = new Blob(['picture']);
  const html = '<img src="https://b.pl/c.png">';
  expect(paste({ 'text/html': html }, [file])).toMatchObject({ files: [file], foreign: 0 });
});
