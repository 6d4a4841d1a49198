// A text with our marks as the editing library's document, and back.
import { Mark, Node, type AnyExtension, type JSONContent } from '@tiptap/core';
import { UndoRedo } from '@tiptap/extensions';
import { mergeSpans, parseText, printText, type Format, type Span } from '#contract/rich-text';

const attribute = (name: string) => ({
  default: null,
  parseHTML: (element: HTMLElement) => element.getAttribute(`data-${name}`),
  renderHTML: (attributes: Record<string, unknown>) => ({ [`data-${name}`]: attributes[name] }),
});

/** A value or a term, which is moved and deleted whole. */
const chip = (name: 'value' | 'term') =>
  Node.create({
    name,
    group: 'inline',
    inline: true,
    atom: true,
    addAttributes: () => ({
      text: attribute('text'),
      noun: attribute('noun'),
      shown: attribute('shown'),
    }),
    parseHTML: () => [{ tag: `span.chip-${name}` }],
    renderHTML: ({ node, HTMLAttributes }) => [
      'span',
      { ...HTMLAttributes, class: `chip-${name}` },
      String(node.attrs.shown),
    ],
    renderText: ({ node }) => String(node.attrs.shown),
  });

const PLAIN: AnyExtension[] = [
  Node.create({ name: 'doc', topNode: true, content: 'paragraph' }),
  Node.create({
    name: 'paragraph',
    content: 'inline*',
    parseHTML: () => [{ tag: 'p' }],
    renderHTML: () => ['p', 0],
  }),
  Node.create({ name: 'text', group: 'inline' }),
  chip('value'),
  UndoRedo,
];

const bold = Mark.create({
  name: 'bold',
  parseHTML: () => [{ tag: 'strong' }],
  renderHTML: () => ['strong', 0],
  addKeyboardShortcuts() {
    return { 'Mod-b': () => this.editor.commands.toggleMark('bold') };
  },
});

/** Not an `<a>`: its address has not been checked yet. */
const link = Mark.create({
  name: 'link',
  inclusive: false,
  addAttributes: () => ({ href: attribute('href') }),
  parseHTML: () => [{ tag: 'u[data-href]' }],
  renderHTML: ({ HTMLAttributes }) => ['u', HTMLAttributes, 0],
});

export const EXTENSIONS: Record<Format, AnyExtension[]> = {
  plain: PLAIN,
  rich: [...PLAIN, chip('term'), bold, link],
};

/** `show` gives the words that stand on a chip. */
export function toNode(span: Span, show: (span: Span) => string): JSONContent {
  const { kind, text, noun, href } = span;
  const marks = [
    ...(span.bold ? [{ type: 'bold' }] : []),
    ...(href ? [{ type: 'link', attrs: { href } }] : []),
  ];
  return kind === 'text'
    ? { type: 'text', text, marks }
    : { type: kind, attrs: { text, noun, shown: show(span) }, marks };
}

export function toDocument(
  source: string,
  format: Format,
  show: (span: Span) => string,
): JSONContent {
  const content = parseText(source, format).map((span) => toNode(span, show));
  return { type: 'doc', content: [{ type: 'paragraph', content }] };
}

export function toSource(document: JSONContent, format: Format): string {
  const spans = (document.content?.[0]?.content ?? []).map(
    ({ type, text, attrs, marks = [] }): Span => {
      const { text: name = '', noun } = (attrs ?? {}) as Partial<Span>;
      const href = marks.find((mark) => mark.type === 'link')?.attrs?.href as string | undefined;
      return {
        kind: type as Span['kind'],
        text: text ?? name,
        noun: noun ?? undefined,
        bold: marks.some((mark) => mark.type === 'bold') || undefined,
        // A term is a control of its own, and cannot stand in a link.
        href: type === 'term' ? undefined : href,
      };
    },
  );
  return printText(mergeSpans(spans), format);
}
