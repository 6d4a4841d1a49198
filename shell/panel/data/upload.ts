import { maxBytes, tooLargeText, type FileKind } from '#contract/files';
import { PANEL_API } from '#contract/panel-session';
import { RequestError } from '../../shared/request';
import { request } from './request';

/** Gives the stored file's name. */
export async function uploadFile(kind: FileKind, file: Blob): Promise<string> {
  // A browser would send all of it before it showed the server's refusal.
  if (file.size > maxBytes(kind)) throw new RequestError(413, tooLargeText(kind));
  return (await request<{ name: string }>('POST', `${PANEL_API}/files?kind=${kind}`, file)).name;
}
