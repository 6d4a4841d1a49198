// Finds the bytes of the pictures in pasted HTML. Nothing is ever fetched.
import type { Root } from 'mdast';
import { isOurPicture, newUploadAddress } from './addresses';
import { everyNode } from '#shell/shared/markdown';

/** Groups whose pictures the HTML does not have: copies for old readers, bullets, page headers. */
const SKIPPED = /^(nonshppict|shprslt|listtable|listpicture|(header|footer)[lrf]?)$/;

function pictureOf(group: string): Blob | undefined {
  const format = /\\(png|jpeg)blip/.exec(group)?.[1];
  if (!format) return undefined;
  // The bytes follow the last inner group and the last control word.
  const hex = group.slice(group.lastIndexOf('}') + 1).replace(/\\[a-z]+-?\d*|\s/g, '');
  const bytes = new Uint8Array(hex.length >> 1);
  for (let at = 0; at < bytes.length; at++) bytes[at] = parseInt(hex.slice(at * 2, at * 2 + 2), 16);
  return new Blob([bytes], { type: `image/${format}` });
}

/** In the document's order. Undefined stands for a drawing that is neither a PNG nor a JPEG. */
function picturesInRtf(rtf: string): (Blob | undefined)[] {
  const pictures: (Blob | undefined)[] = [];
  const open: { word: string; index: number }[] = [];
  for (const match of rtf.matchAll(/\\[\\{}]|\{\s*(?:\\\*)?(?:\\([a-z]+))?|\}/g)) {
    const [token, word = ''] = match;
    if (token.startsWith('{')) open.push({ word, index: match.index });
    const closed = token === '}' ? open.pop() : undefined;
    if (closed?.word === 'pict' && !open.some((group) => SKIPPED.test(group.word)))
      pictures.push(pictureOf(rtf.slice(closed.index, match.index)));
  }
  return pictures;
}

function fromDataAddress(address: string): Blob | undefined {
  const [start, type] = /^data:(image\/[\w+.-]+)[^,]*;base64,/i.exec(address) ?? [];
  if (!start) return undefined;
  try {
    const bytes = Uint8Array.from(atob(address.slice(start.length)), (byte) => byte.charCodeAt(0));
    return new Blob([bytes], { type });
  } catch {
    return undefined;
  }
}

export interface PastedPictures {
  /** By the address that stands for each in the document. */
  files: Map<string, Blob>;
  /** How many were left out because they live on another site. */
  foreign: number;
  /** How many were left out because the clipboard lacks their bytes. */
  unreadable: number;
}

/** Gives each picture of the tree an address of ours, or blanks it. */
export function takePictures(root: Root, rtf: string, origin: string): PastedPictures {
  const images = everyNode(root).filter((node) => node.type === 'image');
  const local = images.filter(({ url }) => /^file:/i.test(url));
  // Only their order pairs them, so with another count a picture could land in another's place.
  const inRtf = local.length ? picturesInRtf(rtf) : [];
  const paired = [inRtf, inRtf.filter(Boolean)].find(({ length }) => length === local.length);
  const taken: PastedPictures = { files: new Map(), foreign: 0, unreadable: 0 };
  for (const image of images) {
    const path = image.url.replace(origin, '').replace(/\?w=\d+$/, '');
    const file = paired?.[local.indexOf(image)] ?? fromDataAddress(image.url);
    if (isOurPicture(path)) image.url = path;
    else if (file) {
      image.url = newUploadAddress();
      taken.files.set(image.url, file);
    } else {
      taken[/^(https?:)?\/\//i.test(image.url) ? 'foreign' : 'unreadable']++;
      Object.assign(image, { url: '', alt: '' });
    }
  }
  return taken;
}
