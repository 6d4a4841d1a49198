// Word sends a list as loose items that each name their level. This nests them again.
import type { BlockContent, List } from 'mdast';
import { attributeOf, elementsIn, isListMarker, styleOf, textOf } from './html-nodes';
import type { HtmlElement } from './html-nodes';

interface Item {
  level: number;
  ordered: boolean;
  /** Its number, where the source gives one. */
  start?: number;
  /** Such as `a)`. Markdown numbers only with digits, so it stays as words, which others may cite. */
  label?: string;
}

const levels = new WeakMap<List, number>();

export function addItem(
  blocks: BlockContent[],
  { label, ...item }: Item,
  children: BlockContent[],
): void {
  const [first] = children;
  if (label && first?.type === 'paragraph')
    first.children.unshift({ type: 'text', value: `${label} ` });
  const { level, ordered, start } = item;
  const last = blocks.at(-1);
  if (last?.type === 'list') {
    const isDeeper = level > (levels.get(last) ?? 1);
    if (isDeeper) return addItem(last.children.at(-1)?.children as BlockContent[], item, children);
    if (last.ordered === ordered && !(ordered && start === 1)) {
      last.children.push({ type: 'listItem', children });
      return;
    }
  }
  const list: List = { type: 'list', ordered, start, children: [{ type: 'listItem', children }] };
  levels.set(list, level);
  blocks.push(list);
}

/** Desktop Word's paragraph with `mso-list: l0 level2 lfo1`. */
export function wordItemOf(element: HtmlElement): Item | undefined {
  const level = Number(/level(\d+)/.exec(styleOf(element, 'mso-list'))?.[1]);
  if (!level) return undefined;
  const marker = elementsIn(element).filter(isListMarker).map(textOf).join('').trim();
  // A lone "o" is a bullet.
  const label = /^\(?[a-z]+[.)]$/i.exec(marker)?.[0];
  return {
    level,
    label,
    ordered: /\d/.test(marker),
    start: Number(/(\d{1,8})\D*$/.exec(marker)?.[1]) || undefined,
  };
}

/** Word online names the level of an `li`; the others nest the lists. */
export function htmlItemOf(item: HtmlElement, list: HtmlElement | undefined, depth: number): Item {
  const items = list?.childNodes.filter(({ nodeName }) => nodeName === 'li') ?? [];
  const start = list && /^\d{1,8}$/.exec(attributeOf(list, 'start'))?.[0];
  const style = `${styleOf(item, 'list-style-type')} ${list && styleOf(list, 'list-style-type')}`;
  const isLettered =
    list && (attributeOf(list, 'type') === 'a' || /lower-(alpha|latin)/.test(style));
  const index = Number(start ?? 1) + items.indexOf(item);
  return {
    label: isLettered ? `${(9 + index).toString(36)})` : undefined,
    level: Number(attributeOf(item, 'data-aria-level')) || depth,
    ordered: list?.tagName === 'ol' && !isLettered,
    start: items[0] === item ? index : undefined,
  };
}
