import type { BlockContent, Nodes, PhrasingContent, Table } from 'mdast';
import { attributeOf, isElement, isJunk, type HtmlElement } from './html-nodes';

const MAX_SPAN = 100;
const SPACE: PhrasingContent = { type: 'text', value: ' ' };

const childrenOf = (element: HtmlElement, tags: RegExp) =>
  element.childNodes.filter(isElement).filter((each) => tags.test(each.tagName) && !isJunk(each));

const spanOf = (cell: HtmlElement, name: string) =>
  Math.min(Math.max(parseInt(attributeOf(cell, name)) || 1, 1), MAX_SPAN);

/** The words of several blocks, each followed by a space. */
function joined(node: Nodes): PhrasingContent[] {
  if (node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'tableCell')
    return 'children' in node ? node.children.flatMap(joined) : [];
  return [...node.children.map((child) => (child.type === 'break' ? SPACE : child)), SPACE];
}

/** A merged cell keeps its words in its first place, and the others are left empty. */
export function tableOf(table: HtmlElement, read: (cell: HtmlElement) => BlockContent[]): Table[] {
  const rows = childrenOf(table, /^t(head|body|foot)$/).flatMap((part) => childrenOf(part, /^tr$/));
  const grid = rows.map((): (PhrasingContent[] | undefined)[] => []);
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const cell of childrenOf(row, /^t[dh]$/)) {
      while (grid[y]?.[x]) x++;
      for (const line of grid.slice(y, y + spanOf(cell, 'rowspan')))
        for (let right = 0; right < spanOf(cell, 'colspan'); right++) line[x + right] = [];
      grid[y]?.[x]?.push(...read(cell).flatMap(joined).slice(0, -1));
    }
  }
  const children = grid
    .filter((line) => line.length)
    .map((line) => ({
      type: 'tableRow' as const,
      children: Array.from(line, (words = []) => ({ type: 'tableCell' as const, children: words })),
    }));
  return children.length ? [{ type: 'table', children }] : [];
}
