import type { ErrorBody, ErrorCode } from '../../../api/contract/errors';
import { PANEL_HEADER } from '../../../api/contract/panel-session';
import { askForPassword } from './password-prompt';

const DEADLINE_MS = 30_000;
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

async function sendOnce(method: string, url: string, body?: object): Promise<Response> {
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

/** If the server wants the password again, the request waits for it and then goes out anew. */
async function send(method: string, url: string, body?: object): Promise<Response> {
  try {
    return await sendOnce(method, url, body);
  } catch (error) {
    const needsPassword = error instanceof RequestError && error.code === 'password_required';
    if (!needsPassword || !(await askForPassword())) throw error;
    return sendOnce(method, url, body);
  }
}

async function exchange<Answer>(method: string, url: string, body?: object): Promise<Answer> {
  const response = await send(method, url, body);
  return (response.status === 204 ? undefined : await response.json()) as Answer;
}

const accountChanges = { begun: 0, ended: 0, last: Promise.resolve<unknown>(undefined) };

/** A change that may replace the login's cookie, as a new password or second factor does. */
export function requestAccountChange<Answer>(
  method: string,
  url: string,
  body: object,
): Promise<Answer> {
  accountChanges.begun++;
  const answer = exchange<Answer>(method, url, body).finally(() => accountChanges.ended++);
  accountChanges.last = Promise.allSettled([answer]);
  return answer;
}

export async function request<Answer = void>(
  method: string,
  url: string,
  body?: object,
): Promise<Answer> {
  const { ended } = accountChanges;
  try {
    return await exchange<Answer>(method, url, body);
  } catch (error) {
    if (!isStatus(error, 401) || accountChanges.begun === ended) throw error;
    // It may have gone out with the old cookie.
    await accountChanges.last;
    return exchange(method, url, body);
  }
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

/** The server has answered no, as opposed to being out of reach or out of order. */
export function isRefusal(error: unknown): boolean {
  return error instanceof RequestError && error.status < 500;
}

export function describeError(error: Error): string {
  if (!(error instanceof RequestError)) {
    return 'Brak połączenia z serwerem. Sprawdź dostęp do internetu i spróbuj ponownie.';
  }
  const { status, reason, fieldErrors } = error;
  return status < 500 ? Object.values(fieldErrors).join(' ') || reason : `${status}: ${reason}`;
}
