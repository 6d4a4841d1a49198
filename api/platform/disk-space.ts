import { statfs } from 'node:fs/promises';

/** MongoDB takes 100 MB at a time for its journal, and builds no index with less than 500 MB free. */
export const LOW_DISK_MB = 1000;

export async function freeMegabytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return Math.floor((bavail * bsize) / 1e6);
}
