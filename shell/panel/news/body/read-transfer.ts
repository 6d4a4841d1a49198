import type { JSONContent } from '@tiptap/core';
import type { Root } from 'mdast';
import { newUploadAddress } from './addresses';
import { fromHtml } from './from-html';
import { everyNode } from '#shell/shared/markdown';
import { blocksOf } from './from-markdown';
import { takePictures, type PastedPictures } from './pasted-pictures';

export interface Transfer extends PastedPictures {
  blocks: JSONContent[];
}

/** A picture that was left out leaves no empty line behind. */
const filledBlocksOf = (root: Root) =>
  blocksOf(root.children).filter(({ content }) => content?.length !== 0);

/** What a paste or a drop brings. Undefined if it is plain text. */
export function readTransfer(data: DataTransfer, origin: string): Transfer | undefined {
  const root = fromHtml(data.getData('text/html'));
  const pictures = takePictures(root, data.getData('text/rtf'), origin);
  // Next to a text, the file is only Word's screenshot of it.
  const isUsable = everyNode(root).some(
    (node) => node.type === 'text' || (node.type === 'image' && node.url),
  );
  if (isUsable || !data.files.length)
    return root.children.length ? { ...pictures, blocks: filledBlocksOf(root) } : undefined;

  const files = new Map([...data.files].map((file) => [newUploadAddress(), file]));
  const blocks = [...files.keys()].map((src) => ({ type: 'picture', attrs: { src } }));
  return { blocks, files, foreign: 0, unreadable: 0 };
}
