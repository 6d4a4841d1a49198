// What a note's body may hold: nothing that Markdown cannot.
import { Extension, Node } from '@tiptap/core';
import { Link } from '@tiptap/extension-link';
import { Table, TableCell, TableRow } from '@tiptap/extension-table';
import type { ResolvedPos } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { ReactNodeViewRenderer } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { isLinkAddress } from '#shell/shared/markdown';
import { PictureView } from './picture-view';

/** Tells what was copied in this editor from any other HTML. */
export const OWN_MARK = 'data-note-body';
const own = { HTMLAttributes: { [OWN_MARK]: '' } };

export const isInCell = (place: ResolvedPos): boolean =>
  place.depth > 1 && [0, -1].some((up) => place.node(place.depth + up).type.name === 'tableCell');

const Picture = Node.create({
  name: 'picture',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({ src: { default: '' }, alt: { default: '' } }),
  parseHTML: () => [
    {
      tag: 'img[data-src]',
      getAttrs: (img) => ({ src: img.dataset.src, alt: img.getAttribute('alt') }),
    },
  ],
  // Only for the clipboard, where a `src` would make the browser fetch a picture still uploading.
  renderHTML: ({ node: { attrs } }) => [
    'img',
    { ...own.HTMLAttributes, 'data-src': String(attrs.src), alt: String(attrs.alt) },
  ],
  addNodeView: () => ReactNodeViewRenderer(PictureView),
});

/** A heading and a cell are one line of Markdown each, so a line break in them becomes a space. */
const OneLine = Extension.create({
  name: 'oneLine',
  addProseMirrorPlugins: () => [
    new Plugin({
      appendTransaction(changes, _before, { doc, tr, schema }) {
        if (!changes.some(({ docChanged }) => docChanged)) return null;
        doc.descendants((node, at, parent) => {
          if (node.type.name !== 'hardBreak') return;
          if (parent?.type.name === 'heading' || isInCell(doc.resolve(at)))
            tr.replaceWith(at, at + 1, schema.text(' '));
        });
        return tr.docChanged ? tr : null;
      },
    }),
  ],
});

export const EXTENSIONS = [
  StarterKit.configure({
    paragraph: own,
    heading: { levels: [2, 3], ...own },
    dropcursor: { class: 'body-drop-cursor', color: false, width: 2 },
    code: false,
    codeBlock: false,
    horizontalRule: false,
    link: false,
    strike: false,
    underline: false,
  }),
  Link.extend({ inclusive: false }).configure({
    openOnClick: false,
    defaultProtocol: 'https',
    isAllowedUri: (address) => isLinkAddress(address) || /^www\.|^[^:]+@/i.test(address),
    // The addresses that the page turns into links by itself.
    shouldAutoLink: (address) => /^(https?:\/\/|www\.)|@/i.test(address),
  }),
  // One kind of cell: the first row is the header, whichever rows are added or removed.
  Table.extend({
    renderHTML: () => ['div', { class: 'body-table' }, ['table', ['tbody', 0]]],
    // The library's Tab adds a row after the last cell, so the keyboard could never leave.
    addKeyboardShortcuts() {
      return { ...this.parent?.(), Tab: ({ editor }) => editor.commands.goToNextCell() };
    },
  }).configure({ View: null }),
  TableRow.extend({ content: 'tableCell*' }),
  TableCell.extend({
    content: 'paragraph',
    addKeyboardShortcuts: () => ({
      Enter: ({ editor }) =>
        isInCell(editor.state.selection.$from) && (editor.commands.goToNextCell() || true),
    }),
  }),
  Picture,
  OneLine,
];
