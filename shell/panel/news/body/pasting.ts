import type { Node, Slice } from '@tiptap/pm/model';
import { Selection, type EditorState, type Transaction } from '@tiptap/pm/state';
import { handlePaste as pasteCells, isInTable } from '@tiptap/pm/tables';
import type { EditorProps, EditorView } from '@tiptap/pm/view';
import { describeError } from '../../data/request';
import { uploadFile } from '../../data/upload';
import { FILES_PATH } from '#contract/files';
import { insert, sliceOf } from './insert';
import { readTransfer } from './read-transfer';
import { isInCell, OWN_MARK } from './schema';

/** The address that each upload ended with, or null if it failed. */
const outcomes = new Map<string, string | null>();

/** Also needed after a change: undo or paste can bring back a picture from before its upload ended. */
export function settleUploads(view: EditorView): void {
  const tr = withOutcomes(view.state);
  if (tr.docChanged && !view.isDestroyed) view.dispatch(tr.setMeta('addToHistory', false));
}

function withOutcomes({ tr, doc }: EditorState): Transaction {
  doc.descendants((node: Node, position) => {
    const src = outcomes.get(node.attrs.src as string);
    const at = tr.mapping.map(position);
    if (src) tr.setNodeAttribute(at, 'src', src);
    else if (src === null) tr.delete(at, at + node.nodeSize);
  });
  return tr;
}

const leftOut = (count: number, reason: string) =>
  count ? [`Pominięte obrazy: ${count}. ${reason}`] : [];

/** Several cells fill the table's own; anything else goes into one cell. */
function pasteSlice(view: EditorView, event: ClipboardEvent, slice: Slice): true {
  const isCells = slice.content.childCount === 1 && !!slice.content.child(0).type.spec.tableRole;
  if (!isCells || !pasteCells(view, event, slice)) insert(view, slice);
  return true;
}

const placeOf = (view: EditorView, { clientX: left, clientY: top }: DragEvent) =>
  view.state.doc.resolve(view.posAtCoords({ left, top })?.pos ?? view.state.selection.from);

/** Kept by the caller, since an upload can outlast the editor. */
export interface Pastes {
  /** How many have pictures on their way. Until those arrive, the Markdown lacks them. */
  uploads: number;
  /** Why pictures were left out. */
  leftOut: string[];
  /** Rises with each loss, also one whose reason is listed already. */
  losses: number;
}

export type UpdatePastes = (update: (pastes: Pastes) => Partial<Pastes>) => void;

const withLosses = (pastes: Pastes, reasons: string[]): Partial<Pastes> => ({
  leftOut: [...new Set([...pastes.leftOut, ...reasons])],
  losses: pastes.losses + reasons.length,
});

const DISPLACED =
  'Edytor został zamknięty lub wczytał nowszą treść, zanim dotarły obrazy. Dodaj je ponownie.';

export const displaced = (pastes: Pastes): Partial<Pastes> => withLosses(pastes, [DISPLACED]);

/** `onLate` gets the text with its pictures, if the editor was closed before they arrived. */
export function pasteProps(update: UpdatePastes, onLate: (doc: Node) => void): EditorProps {
  const report = (reasons: string[]) => update((pastes) => withLosses(pastes, reasons));

  /** One at a time, to spare the server. Each picture already holds its place in the text. */
  async function upload(view: EditorView, files: Map<string, Blob>): Promise<void> {
    update(({ uploads }) => ({ uploads: uploads + 1 }));
    const refusals: string[] = [];
    for (const [address, file] of files) {
      try {
        outcomes.set(address, FILES_PATH + (await uploadFile('picture', file)));
      } catch (error) {
        outcomes.set(address, null);
        refusals.push(describeError(error as Error));
      }
      settleUploads(view);
    }
    if (view.isDestroyed) onLate(withOutcomes(view.state).doc);
    report(refusals.flatMap((why) => leftOut(refusals.filter((each) => each === why).length, why)));
    update(({ uploads }) => ({ uploads: uploads - 1 }));
  }

  /** True keeps the event from the library, which would hand foreign HTML to the browser's parser. */
  function receive(view: EditorView, event: ClipboardEvent | DragEvent): boolean {
    const isPaste = 'clipboardData' in event;
    const data = isPaste ? event.clipboardData : event.dataTransfer;
    const html = data?.getData('text/html') ?? '';
    if (!data || (!isPaste && view.dragging)) return false;
    if (html.includes(` ${OWN_MARK}=`) && html.includes(' data-pm-slice=')) return false;
    const transfer = readTransfer(data, location.origin);
    if (!transfer && !html) return false;

    event.preventDefault();
    if (!isPaste) view.dispatch(view.state.tr.setSelection(Selection.near(placeOf(view, event))));
    view.focus();
    if (!transfer) return true;
    const slice = sliceOf(transfer.blocks.map((block) => view.state.schema.nodeFromJSON(block)));
    if (slice.size && isPaste) pasteSlice(view, event, slice);
    else if (slice.size) insert(view, slice);
    report([
      ...leftOut(
        transfer.foreign,
        'Obrazów z innych stron nie da się wkleić. Zapisz je na dysku i dodaj przyciskiem „Obraz”.',
      ),
      ...leftOut(
        transfer.unreadable,
        'Nie udało się ich odczytać ze schowka. Skopiuj każdy osobno albo dodaj przyciskiem „Obraz”.',
      ),
    ]);
    if (transfer.files.size > 0) void upload(view, transfer.files);
    return true;
  }

  return {
    handleDOMEvents: { paste: receive, drop: receive },
    handlePaste: (view, event, slice) => isInTable(view.state) && pasteSlice(view, event, slice),
    // Blocks dragged into a cell would split the table.
    handleDrop: (view, event, { content, openStart }) =>
      isInCell(placeOf(view, event)) && (content.childCount > 1 || !openStart),
  };
}
