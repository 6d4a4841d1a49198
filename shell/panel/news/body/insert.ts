import { Fragment, Slice, type Node } from '@tiptap/pm/model';
import { Selection, type Transaction } from '@tiptap/pm/state';
import { findTable, isInTable } from '@tiptap/pm/tables';
import type { EditorView } from '@tiptap/pm/view';

/** A paragraph at either end joins the text that is there. Other blocks stay whole. */
export function sliceOf(blocks: Node[]): Slice {
  const opening = (block?: Node) => Number(block?.type.name === 'paragraph');
  return new Slice(Fragment.from(blocks), opening(blocks[0]), opening(blocks.at(-1)));
}

/** Blocks would split the table: their words go into the cell, and their pictures after the table. */
function insertInCell(tr: Transaction, { content }: Slice): void {
  const words: Node[] = [];
  const pictures: Node[] = [];
  content.descendants((node) => {
    if (node.type.name === 'picture') pictures.push(node);
    else if (node.isInline) words.push(node);
    else if (node.isTextblock && words.length) words.push(node.type.schema.text(' '));
  });
  const table = findTable(tr.selection.$from);
  if (table) tr.insert(table.pos + table.node.nodeSize, pictures);
  if (words.length) tr.replaceSelection(new Slice(Fragment.from(words), 0, 0));
}

export function insert(view: EditorView, slice: Slice): void {
  const { tr } = view.state;
  if (isInTable(view.state)) insertInCell(tr, slice);
  else {
    tr.replaceSelection(slice);
    // Else the next letter typed would replace a selected picture, or land in the table's last cell.
    const { $to, empty } = tr.selection;
    const table = findTable($to);
    if (table || !empty) {
      const end = table ? table.pos + table.node.nodeSize : $to.pos;
      if (tr.doc.nodeAt(end)?.type.name !== 'paragraph')
        tr.insert(end, view.state.schema.node('paragraph'));
      tr.setSelection(Selection.near(tr.doc.resolve(end)));
    }
  }
  view.dispatch(tr.scrollIntoView().setMeta('uiEvent', 'paste'));
}
