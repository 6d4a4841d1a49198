import type { ErrorBody, ErrorCode } from '#contract/errors';

const DEADLINE_MS = 30_000;
const UPLOAD_DEADLINE_MS = 180_000;
const MAX_QUOTED_LENGTH = 120;

export class RequestError extends Error {
  constructor(
    readonly status: number,
    /** Words fit to show, without the status. */
    readonly reason: string,
    readonly fieldErrors: Record<string, string> = {},
    /** What the answer itself said, which from a proxy may be a whole page. */
    said = reason,
    readonly code?: ErrorCode,
  ) {
    super(`${status}: ${said}`);
  }
}

/** For an answer that is not the API's own. A proxy's short line of text is kept, but never a page. */
function explain(status: number, text: string): string {
  const advice =
    status >= 500
      ? 'Serwer jest chwilowo niedostępny. Spróbuj ponownie za chwilę.'
      : `Serwer odrzucił żądanie (kod ${status}). Jeśli to się powtarza, powiadom administratora.`;
  const line = text.trim().replace(/\.$/, '');
  const quotable = line && line.length <= MAX_QUOTED_LENGTH && !/[<{\n]/.test(line);
  return quotable ? `${line}. ${advice}` : advice;
}

async function toError(response: Response): Promise<RequestError> {
  const { status, statusText } = response;
  const text = await response.text();
  let body: Partial<ErrorBody> | null;
  try {
    body = JSON.parse(text) as Partial<ErrorBody> | null;
  } catch {
    return new RequestError(status, explain(status, text), {}, text || statusText);
  }
  if (typeof body?.message !== 'string' || !body.message) {
    return new RequestError(status, explain(status, ''), {}, statusText);
  }
  return new RequestError(status, body.message, body.errors, body.message, body.code);
}

export async function sendRequest(
  method: string,
  url: string,
  body?: object,
  headers?: Record<string, string>,
): Promise<Response> {
  // The deadline covers the wait for an answer, not its download: an export may be long.
  const deadline = new AbortController();
  const isFile = body instanceof Blob;
  const timer = setTimeout(() => deadline.abort(), isFile ? UPLOAD_DEADLINE_MS : DEADLINE_MS);
  try {
    const response = await fetch(url, {
      method,
      credentials: 'include',
      headers: { ...headers, ...(body && !isFile && { 'Content-Type': 'application/json' }) },
      body: isFile ? body : body && JSON.stringify(body),
      signal: deadline.signal,
    });
    if (!response.ok) throw await toError(response);
    return response;
  } finally {
    clearTimeout(timer);
  }
}

export async function jsonOf<Answer>(response: Response): Promise<Answer> {
  return (response.status === 204 ? undefined : await response.json()) as Answer;
}

export function isStatus(error: unknown, status: number): boolean {
  return error instanceof RequestError && error.status === status;
}
