// Markdown as the editor's document. What the editor has no tool for keeps its words.
import type { JSONContent } from '@tiptap/core';
import type { ListItem, Nodes, PhrasingContent, RootContent, Table } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { everyNode, isLinkAddress } from '#shell/shared/markdown';
import { isOurPicture, isUploading } from './addresses';

type Marks = NonNullable<JSONContent['marks']>;

const BREAK = { type: 'hardBreak' };
const isPicture = ({ type }: JSONContent) => type === 'picture';
const paragraph = (content: JSONContent[] = []): JSONContent => ({ type: 'paragraph', content });
const textOf = (text: string, marks: Marks = []): JSONContent[] =>
  text ? [{ type: 'text', text, marks }] : [];
const linesOf = (text: string): JSONContent[] =>
  text.split(/\r?\n/).flatMap((line, index) => [...(index ? [BREAK] : []), ...textOf(line)]);

function inlinesOf(nodes: PhrasingContent[], marks: Marks = []): JSONContent[] {
  const and = (mark: Marks[number]) => [...marks.filter(({ type }) => type !== mark.type), mark];
  const linked = (href: string) =>
    isLinkAddress(href) ? and({ type: 'link', attrs: { href } }) : marks;
  return nodes.flatMap((node) => {
    switch (node.type) {
      case 'strong':
        return inlinesOf(node.children, and({ type: 'bold' }));
      case 'emphasis':
        return inlinesOf(node.children, and({ type: 'italic' }));
      case 'link':
        return inlinesOf(node.children, linked(node.url.replaceAll(' ', '%20')));
      case 'break':
        return BREAK;
      case 'image':
        return isOurPicture(node.url) || isUploading(node.url)
          ? { type: 'picture', attrs: { src: node.url, alt: node.alt ?? '' } }
          : textOf(node.alt || node.url, linked(node.url));
      case 'footnoteReference':
        return textOf(`[${node.label}]`, marks);
      default:
        if ('children' in node) return inlinesOf(node.children, marks);
        return 'value' in node ? textOf(node.value.replace(/\r?\n/g, ' '), marks) : [];
    }
  });
}

/** A picture is a block of its own, so it parts the text around it. */
function aroundPictures(inlines: JSONContent[], block: JSONContent): JSONContent[] {
  const blocks: JSONContent[] = [];
  for (const inline of inlines) {
    const open = blocks.at(-1)?.content;
    if (isPicture(inline)) blocks.push(inline);
    else if (open) open.push(inline);
    else blocks.push({ ...block, content: [inline] });
  }
  return blocks.filter(({ content }) => content?.some(({ text }) => text?.trim()) ?? true);
}

/** A cell holds one line of text, so its pictures follow the table. */
function tableOf({ children }: Table): JSONContent[] {
  const rows = children.map((row) => row.children.map((cell) => inlinesOf(cell.children)));
  const length = Math.max(...rows.map((cells) => cells.length));
  const content = rows.map((cells) => ({
    type: 'tableRow',
    content: Array.from({ length }, (_, column) => ({
      type: 'tableCell',
      content: [paragraph(cells[column]?.filter((inline) => !isPicture(inline)))],
    })),
  }));
  return [{ type: 'table', content }, ...rows.flat(2).filter(isPicture)];
}

function itemOf({ children, checked }: ListItem): JSONContent {
  const content = blocksOf(children);
  if (content[0]?.type !== 'paragraph') content.unshift(paragraph());
  if (checked != null) content[0]?.content?.unshift(...textOf(checked ? '☑ ' : '☐ '));
  return { type: 'listItem', content };
}

function blockOf(node: RootContent): JSONContent[] {
  switch (node.type) {
    case 'paragraph': {
      const blocks = aroundPictures(inlinesOf(node.children), paragraph());
      return blocks.length ? blocks : [paragraph()];
    }
    case 'heading': {
      const attrs = { level: node.depth > 2 ? 3 : 2 };
      return aroundPictures(inlinesOf(node.children), { type: 'heading', attrs });
    }
    case 'blockquote': {
      const content = blocksOf(node.children);
      return content.length ? [{ type: 'blockquote', content }] : [];
    }
    case 'list': {
      const content = node.children.map(itemOf);
      return node.ordered
        ? [{ type: 'orderedList', attrs: { start: node.start ?? 1 }, content }]
        : [{ type: 'bulletList', content }];
    }
    case 'table':
      return tableOf(node);
    case 'footnoteDefinition':
      return [paragraph(textOf(`[${node.label}]`)), ...blocksOf(node.children)];
    default:
      return 'value' in node ? [paragraph(linesOf(node.value))] : [];
  }
}

export const blocksOf = (nodes: RootContent[]): JSONContent[] => nodes.flatMap(blockOf);

/** Turns `[words][name]` into an ordinary link, and the same for pictures. */
function resolveReferences(nodes: Nodes[]): void {
  const definitions = nodes.filter((node) => node.type === 'definition');
  for (const node of nodes) {
    if (node.type !== 'linkReference' && node.type !== 'imageReference') continue;
    const url = definitions.find(({ identifier }) => identifier === node.identifier)?.url ?? '';
    Object.assign(node, { type: node.type === 'linkReference' ? 'link' : 'image', url });
  }
}

export function toDocument(markdown: string): JSONContent {
  const root = fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: gfmFromMarkdown() });
  resolveReferences(everyNode(root));
  const content = blocksOf(root.children);
  // A place to go on writing after a table or a picture.
  if (content.at(-1)?.type !== 'paragraph') content.push(paragraph());
  return { type: 'doc', content };
}
