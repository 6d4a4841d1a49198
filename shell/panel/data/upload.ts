import { maxBytes, tooLargeText, type FileKind } from '#contract/files';
import { PANEL_API } from '#contract/panel-session';
import { RequestError } from '../../shared/request';
import { request } from './request';

/** Gives the stored file's name. `person` is the key of whoever a portrait shows. */
export async function uploadFile(kind: FileKind, file: Blob, person?: string): Promise<string> {
  // A browser would send all of it before it showed the server's refusal.
  if (file.size > maxBytes(kind)) throw new RequestError(413, tooLargeText(kind));
  const query = new URLSearchParams({ kind, ...(person && { person }) }).toString();
  return (await request<{ name: string }>('POST', `${PANEL_API}/files?${query}`, file)).name;
}
