import type { ContentNode, GroupNode } from '#contract/content';
import { nodesOf } from '#contract/content-tree';
import type { Editor } from './use-editor';

/** The id begins with the time, since items without an order stand in the order of their ids. */
const newName = (blank: ContentNode): string =>
  `${blank.name}-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 5)}`;

/** Gives the key of the new item's first field. An item that holds a list gets that list's first item too. */
export function addItem(
  editor: Editor,
  list: GroupNode,
  blank: ContentNode,
  after?: ContentNode,
): string {
  const name = newName(blank);
  const key = `${list.key}.${name}`;
  editor.change(`state:${key}`, 'shown');
  if (after && after !== list.children.at(-1)) {
    const names = list.children.flatMap((item) => (item === after ? [item.name, name] : item.name));
    editor.change(`order:${list.key}`, names.join(' '));
  }
  if (blank.kind !== 'group') return key;
  const firstKeys = blank.children.map((child) => {
    const childKey = `${key}.${child.name}`;
    const inner = child.kind === 'group' && child.list?.blanks[0];
    return inner ? addItem(editor, { ...child, key: childKey }, inner) : childKey;
  });
  return firstKeys[0] ?? key;
}

export function moveItem(editor: Editor, list: GroupNode, item: ContentNode, step: 1 | -1): void {
  const names = list.children.filter((other) => other !== item).map(({ name }) => name);
  names.splice(list.children.indexOf(item) + step, 0, item.name);
  const shipped = editor.content.outline.parts.flatMap(nodesOf).find(({ key }) => key === list.key);
  const ours = shipped?.kind === 'group' && shipped.children.map(({ name }) => name).join(' ');
  editor.change(`order:${list.key}`, names.join(' ') === ours ? null : names.join(' '));
}
