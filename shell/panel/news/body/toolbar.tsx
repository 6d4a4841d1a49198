import { findChildrenInRange, type Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { Bold, Heading2, Heading3, Image, Italic, Link, List, ListOrdered } from 'lucide-react';
import { Minus, Plus, Quote, Redo2, Table, Trash2, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { selectedPicture } from './picture-dialog';

export type DialogName = 'link' | 'picture';

type Command =
  | `toggle${'Bold' | 'Italic' | 'BulletList' | 'OrderedList' | 'Blockquote'}`
  | `add${'Row' | 'Column'}After`
  | `delete${'Row' | 'Column' | 'Table'}`
  | 'undo'
  | 'redo';

const threeOf = <Item,>(item: Item) => [item, item, item];
const CELL = { type: 'tableCell', content: [{ type: 'paragraph' }] };
const TABLE = { type: 'table', content: threeOf({ type: 'tableRow', content: threeOf(CELL) }) };

/** Keeps the selected words, and leaves the caret in the first cell. */
function insertTable(editor: Editor): void {
  const { to } = editor.state.selection;
  editor
    .chain()
    .focus()
    .insertContentAt(to, TABLE)
    .command(({ tr, commands }) => {
      const cells = findChildrenInRange(
        tr.doc,
        { from: to, to: tr.doc.content.size },
        ({ type }) => type.name === 'tableCell',
      );
      return commands.setTextSelection((cells[0]?.pos ?? to) + 2);
    })
    .run();
}

const stateOf = ({ editor }: { editor: Editor }) => ({
  heading: editor.isActive('heading', { level: 2 }),
  subheading: editor.isActive('heading', { level: 3 }),
  bold: editor.isActive('bold'),
  italic: editor.isActive('italic'),
  link: editor.isActive('link'),
  bullets: editor.isActive('bulletList'),
  numbers: editor.isActive('orderedList'),
  quote: editor.isActive('blockquote'),
  table: editor.isActive('table'),
  picture: !!selectedPicture(editor),
  undo: editor.can().undo(),
  redo: editor.can().redo(),
});

interface ToolbarProps {
  editor: Editor;
  onOpen: (dialog: DialogName) => void;
}

export function Toolbar({ editor, onOpen }: ToolbarProps): ReactNode {
  const is = useEditorState({ editor, selector: stateOf });
  const chain = () => editor.chain().focus();
  const run = (command: Command) => () => chain()[command]().run();
  const heading = (level: 2 | 3) => () => chain().toggleHeading({ level }).run();
  const tool = (name: string, icon: LucideIcon, onClick: () => void, on?: boolean, off = false) => (
    <Button tone="quiet" compact {...{ icon, onClick }} aria-pressed={on} disabled={off}>
      {name}
    </Button>
  );
  const tableTool = (name: string, icon: LucideIcon, command: Command) => (
    <Button tone="quiet" icon={icon} onClick={run(command)}>
      {name}
    </Button>
  );
  const noBlocks = is.table || is.picture;

  return (
    // A click leaves the focus in the text, so a phone keeps its keyboard open.
    <div className="body-toolbar" onMouseDown={(event) => event.preventDefault()}>
      <div role="group" aria-label="Formatowanie">
        <span>
          {tool('Nagłówek', Heading2, heading(2), is.heading, noBlocks)}
          {tool('Mniejszy nagłówek', Heading3, heading(3), is.subheading, noBlocks)}
        </span>
        <span>
          {tool('Pogrubienie', Bold, run('toggleBold'), is.bold, is.picture)}
          {tool('Kursywa', Italic, run('toggleItalic'), is.italic, is.picture)}
        </span>
        <span>
          {tool('Lista punktowana', List, run('toggleBulletList'), is.bullets, noBlocks)}
          {tool('Lista numerowana', ListOrdered, run('toggleOrderedList'), is.numbers, noBlocks)}
          {tool('Cytat', Quote, run('toggleBlockquote'), is.quote, noBlocks)}
        </span>
        <span>
          {tool('Link', Link, () => onOpen('link'), is.link, is.picture)}
          {tool('Tabela', Table, () => insertTable(editor), undefined, noBlocks)}
          {tool('Obraz', Image, () => onOpen('picture'), is.picture)}
        </span>
        <span>
          {tool('Cofnij', Undo2, run('undo'), undefined, !is.undo)}
          {tool('Ponów', Redo2, run('redo'), undefined, !is.redo)}
        </span>
      </div>
      {is.table && (
        <div role="group" aria-label="Narzędzia tabeli" className="body-table-tools">
          {tableTool('Dodaj wiersz', Plus, 'addRowAfter')}
          {tableTool('Dodaj kolumnę', Plus, 'addColumnAfter')}
          {tableTool('Usuń wiersz', Minus, 'deleteRow')}
          {tableTool('Usuń kolumnę', Minus, 'deleteColumn')}
          {tableTool('Usuń tabelę', Trash2, 'deleteTable')}
        </div>
      )}
    </div>
  );
}
