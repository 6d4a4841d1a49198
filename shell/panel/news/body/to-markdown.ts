// The editor's document as Markdown, written by remark's own serialiser, as remark renders the page.
// @tiptap/markdown will not do: a typed "# a" or "1. a" comes out as a heading or a list, and bold
// that ends in punctuation as `**a.**b`, which is shown with its asterisks.
import type { Mark, Node } from '@tiptap/pm/model';
import type { BlockContent, List, Nodes, Paragraph, PhrasingContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown as serialise } from 'mdast-util-to-markdown';
import { isOurPicture } from './addresses';

/** Markdown has no empty paragraph. */
const BLANK: Paragraph = { type: 'paragraph', children: [{ type: 'html', value: '&nbsp;' }] };

function wrap(mark: Mark, children: PhrasingContent[]): PhrasingContent {
  if (mark.type.name === 'link') return { type: 'link', url: String(mark.attrs.href), children };
  return { type: mark.type.name === 'bold' ? 'strong' : 'emphasis', children };
}

/** The editor lists each text's marks; Markdown nests them. */
function nest(nodes: readonly Node[], depth = 0): PhrasingContent[] {
  const runs: { mark?: Mark; nodes: Node[] }[] = [];
  for (const node of nodes) {
    const mark = node.isText ? node.marks[depth] : undefined;
    const last = runs.at(-1);
    if (mark && last?.mark?.eq(mark)) last.nodes.push(node);
    else runs.push({ mark, nodes: [node] });
  }
  return runs.map(({ mark, nodes: run }) => {
    if (mark) return wrap(mark, nest(run, depth + 1));
    return run[0]?.text ? { type: 'text', value: run[0].text } : { type: 'break' };
  });
}

/** A line break with nothing after it would be shown as a backslash. */
const inlinesOf = ({ children }: Node): PhrasingContent[] =>
  nest(children.slice(0, children.findLastIndex(({ text }) => text?.trim()) + 1));

const listOf = (node: Node): List => ({
  type: 'list',
  ordered: node.type.name === 'orderedList',
  start: node.attrs.start as number | undefined,
  spread: false,
  children: node.children.map((item) => ({ type: 'listItem', children: blocksOf(item) })),
});

function blockOf(node: Node): BlockContent | [] {
  if (node.isTextblock && !node.textContent.trim()) return BLANK;
  switch (node.type.name) {
    case 'heading':
      return { type: 'heading', depth: node.attrs.level as 2 | 3, children: inlinesOf(node) };
    case 'blockquote':
      return { type: 'blockquote', children: blocksOf(node) };
    case 'bulletList':
    case 'orderedList':
      return listOf(node);
    case 'picture': {
      const { src: url, alt } = node.attrs as { src: string; alt: string };
      if (!isOurPicture(url)) return [];
      return { type: 'paragraph', children: [{ type: 'image', url, alt }] };
    }
    case 'table':
      return {
        type: 'table',
        children: node.children.map((row) => ({
          type: 'tableRow',
          children: row.children.map((cell) => ({
            type: 'tableCell',
            children: inlinesOf(cell.child(0)),
          })),
        })),
      };
    default:
      return { type: 'paragraph', children: inlinesOf(node) };
  }
}

const blocksOf = ({ children }: Node): BlockContent[] => children.flatMap(blockOf);

/** The empty lines between two blocks of an item. Only a list from 1 can follow its text at once. */
function gapInItem(left: Nodes, right: Nodes, parent: Nodes): number | undefined {
  if (parent.type !== 'listItem') return undefined;
  return left.type === 'paragraph' && right.type === 'list' && (right.start ?? 1) === 1 ? 0 : 1;
}

export function toMarkdown(document: Node): string {
  const children = blocksOf(document);
  while (children.at(-1) === BLANK) children.pop();
  while (children[0] === BLANK) children.shift();
  return serialise(
    { type: 'root', children },
    {
      bullet: '-',
      resourceLink: true,
      join: [gapInItem],
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
    },
  ).replace(/\n$/, '');
}
