import { PANEL_HEADER } from '#contract/panel-session';
import { isStatus, jsonOf, RequestError, sendRequest } from '../../shared/request';
import { askForPassword } from './password-prompt';

const sendOnce = (method: string, url: string, body?: object) =>
  sendRequest(method, url, body, { [PANEL_HEADER]: '1' });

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
  return jsonOf(await send(method, url, body));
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
