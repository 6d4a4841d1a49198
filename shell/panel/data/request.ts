import type { ErrorBody } from '../../../api/contract/errors';
import { PANEL_HEADER } from '../../../api/contract/panel-session';

const DEADLINE_MS = 30_000;

export class RequestError extends Error {
  constructor(
    readonly status: number,
    /** The server's words, without the status. */
    readonly reason: string,
    readonly fieldErrors: string[] = [],
  ) {
    super(`${status}: ${reason}`);
  }
}

async function toError(response: Response): Promise<RequestError> {
  const text = await response.text();
  let body: Partial<ErrorBody> | null = { message: text };
  try {
    body = JSON.parse(text) as Partial<ErrorBody> | null;
  } catch {
    // Not JSON: the body itself is the message.
  }
  const reason = body?.message || response.statusText;
  return new RequestError(response.status, reason, Object.values(body?.errors ?? {}));
}

async function send(method: string, url: string, body?: object): Promise<Response> {
  // The deadline covers the wait for an answer, not its download: an export may be long.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
  try {
    const response = await fetch(url, {
      method,
      credentials: 'include',
      headers: { [PANEL_HEADER]: '1', ...(body && { 'Content-Type': 'application/json' }) },
      body: body && JSON.stringify(body),
      signal: deadline.signal,
    });
    if (!response.ok) throw await toError(response);
    return response;
  } finally {
    clearTimeout(timer);
  }
}

export async function request<Answer = void>(
  method: string,
  url: string,
  body?: object,
): Promise<Answer> {
  const response = await send(method, url, body);
  return (response.status === 204 ? undefined : await response.json()) as Answer;
}

/** Saves the answer under the name that the server gives it. With a body it is a POST. */
export async function download(url: string, body?: object): Promise<void> {
  const response = await send(body ? 'POST' : 'GET', url, body);
  const link = document.createElement('a');
  link.download =
    /filename="(.+?)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '';
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function isStatus(error: unknown, status: number): boolean {
  return error instanceof RequestError && error.status === status;
}

export function describeError(error: Error): string {
  if (!(error instanceof RequestError)) {
    return 'Brak połączenia z serwerem. Sprawdź dostęp do internetu i spróbuj ponownie.';
  }
  return error.status < 500 ? error.fieldErrors.join(' ') || error.reason : error.message;
}
