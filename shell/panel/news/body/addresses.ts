import { FILES_PATH, pictureSource } from '#contract/files';

export const isOurPicture = (src: string): boolean =>
  src.startsWith(FILES_PATH) && !!pictureSource(src);

const UPLOADING = 'uploading:';
let uploads = 0;

/** Stands for a pasted picture's address until the server has named it. */
export const newUploadAddress = (): string => UPLOADING + String(++uploads);
export const isUploading = (src: string): boolean => src.startsWith(UPLOADING);
