import { FILES_PATH, pictureSource } from '#contract/files';

export const isOurPicture = (src: string): boolean =>
  src.startsWith(FILES_PATH) && !!pictureSource(src);

/** The key of the work that uploads them. Until it ends, the Markdown lacks those pictures. */
export const PASTED_PICTURES = ['pasted pictures'];

const UPLOADING = 'uploading:';
let uploads = 0;

/** Stands for a pasted picture's address until the server has named it. */
export const newUploadAddress = (): string => UPLOADING + String(++uploads);
export const isUploading = (src: string): boolean => src.startsWith(UPLOADING);
