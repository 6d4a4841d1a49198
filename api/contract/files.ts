// Uploaded pictures and PDFs. A picture's name holds its size, so a page needs no lookup to lay it out.

export const FILES_PATH = '/pliki/';

export const FILE_KINDS = ['picture', 'pdf'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export const MAX_MEGABYTES: Record<FileKind, number> = { picture: 20, pdf: 10 };
export const maxBytes = (kind: FileKind): number => MAX_MEGABYTES[kind] * 2 ** 20;
export const MAX_MEGAPIXELS = 65;

export const tooLargeText = (kind: FileKind): string =>
  `Plik jest za duży. ${kind === 'pdf' ? 'PDF' : 'Obraz'} może mieć najwyżej ${MAX_MEGABYTES[kind]} MB.`;

/** For a file input. An iPhone turns its HEIC into a JPEG only when HEIC is not on the list. */
export const ACCEPTED_TYPES: Record<FileKind, string> = {
  picture: 'image/jpeg,image/png,image/webp,image/avif',
  pdf: 'application/pdf',
};

export const FILE_NAMES: Record<FileKind, RegExp> = {
  picture: /^[\da-f]{24}-([1-9]\d{0,3})x([1-9]\d{0,3})\.webp$/,
  pdf: /^[\da-f]{24}\.pdf$/,
};

/** The names of the files that a text mentions. */
export const filesIn = (text: string): string[] => [
  ...new Set(text.match(/[\da-f]{24}(-\d+x\d+\.webp|\.pdf)/g)),
];

export const LARGEST_PICTURE = { width: 1440, height: 2880 };

/** The widths in which a picture is kept. The last is its own. */
export const widthsUpTo = (width: number): number[] => [
  ...[160, 320, 480, 720, 1080].filter((step) => step < width),
  width,
];

export interface PictureSource {
  src: string;
  srcSet: string;
  width: number;
  height: number;
}

/** For a picture's name or address. Undefined if it is none of ours. */
export function pictureSource(address: string): PictureSource | undefined {
  const name = address.startsWith(FILES_PATH) ? address.slice(FILES_PATH.length) : address;
  const [, width, height] = FILE_NAMES.picture.exec(name)?.map(Number) ?? [];
  if (!width || !height) return undefined;
  const src = FILES_PATH + name;
  const srcSet = widthsUpTo(width).map((each) => `${src}?w=${each} ${each}w`);
  return { src, srcSet: srcSet.join(', '), width, height };
}
