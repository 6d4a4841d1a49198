import type { Heading, Image, Root } from 'mdast';
import type { ReactElement } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { pictureSource } from '#contract/files';
import { everyNode, isLinkAddress } from '../../shared/markdown';
import { JOINT } from '../../shared/typeset';
import { useEdition } from '../site-context';

const BLOCKS = ['paragraph', 'heading', 'tableCell'];
const PICTURE_SIZES = '(min-width: 760px) 704px, calc(100vw - 40px)';

/** Gives the text the site's typography, and headings that follow the page's own with no gap. */
function fitToPage(tree: Root, typeset: (text: string) => string): void {
  const nodes = everyNode(tree);
  const headings = nodes.filter((node): node is Heading => node.type === 'heading');
  const top = Math.min(...headings.map(({ depth }) => depth));
  for (const [index, heading] of headings.entries())
    heading.depth = index === 0 || heading.depth === top ? 2 : 3;

  // As one sentence, since a pair of quotes may enclose a link.
  for (const block of nodes.filter(({ type }) => BLOCKS.includes(type))) {
    const texts = everyNode(block).filter((node) => node.type === 'text');
    const sentence = texts.map(({ value }) => value.replaceAll(JOINT, '')).join(JOINT);
    const words = typeset(sentence).split(JOINT);
    for (const [index, text] of texts.entries()) text.value = words[index] ?? '';
  }

  // The first picture may be on the first screen.
  for (const picture of nodes.filter((node): node is Image => node.type === 'image').slice(1))
    picture.data = { hProperties: { loading: 'lazy' } };
}

const componentsWith = (tableName: string): Components => ({
  a: ({ node, ...link }) => (link.href ? <a {...link} /> : link.children),
  // A picture from another site would tell that site who reads ours.
  img({ src = '', alt, loading }) {
    const source = pictureSource(src);
    return source ? <img {...source} sizes={PICTURE_SIZES} alt={alt} loading={loading} /> : alt;
  },
  table: ({ children }) => (
    <div className="note-table" role="group" aria-label={tableName} tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  // Without their alignment, which would be an inline style.
  th: ({ children }) => (children ? <th scope="col">{children}</th> : <td />),
  td: ({ children }) => <td>{children}</td>,
  input: ({ checked }) => (checked ? '[x]' : '[ ]'),
});

/** HTML in the Markdown shows as the text that it is. */
export function NoteBody({ markdown }: { markdown: string }): ReactElement {
  const { typeset, pages } = useEdition();
  const { captions } = pages.news;
  return (
    <Markdown
      remarkPlugins={[remarkGfm, () => (tree: Root) => fitToPage(tree, typeset)]}
      components={componentsWith(captions.table)}
      remarkRehypeOptions={{
        footnoteLabel: captions.footnotes,
        footnoteLabelProperties: { className: ['visually-hidden'] },
        footnoteBackLabel: captions.backToText,
      }}
      urlTransform={(address) => (isLinkAddress(address) || address.startsWith('#') ? address : '')}
    >
      {markdown}
    </Markdown>
  );
}
