import type { ContactQuery } from '#contract/contact-fields';
import type { ErrorBody } from '#contract/errors';
import { callApi, logHint } from '../runtime/api';
import type { FormProps } from './form-props';
import type { FormTexts } from './texts';

const MAX_BODY_TEXT = 200;
const MAX_QUERY_VALUE = 500;

export interface ContactRequest {
  api: string;
  path: string;
  body: object;
  idempotencyKey: string;
}

export type SendResult =
  | { sent: true; message: string }
  | { sent: false; message: string; code: string; errors?: ErrorBody['errors'] };

type Answer = Partial<Record<'message' | 'code' | 'hint', unknown>> & Pick<ErrorBody, 'errors'>;

/** Names the native post that failed and returned this page, in case it was stored after all. */
export const failedAttempt = ({ host }: FormProps): string | undefined =>
  host?.nativePost?.sent === false ? host.nativePost.attempt : undefined;

export function contactPath(query: ContactQuery): string {
  // An overlong tag of the page's must not get the visitor's message refused.
  const entries = Object.entries(query)
    .filter(([, value]) => value)
    .map(([name, value]) => [name, String(value).slice(0, MAX_QUERY_VALUE)]);
  return `/api/contact?${new URLSearchParams(entries).toString()}`;
}

function parseJson(text: string): Answer | undefined {
  try {
    return Object(JSON.parse(text)) as Answer;
  } catch {
    return undefined;
  }
}

/** A proxy's error page is HTML, of which a visitor should see only the words. */
function readable(text: string): string {
  const words = text
    .slice(0, 50_000)
    .replace(/<(head|script|style)\b[^]*?(<\/\1>|$)|<[!/a-z][^>]*>?/gi, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return words.length > MAX_BODY_TEXT ? `${words.slice(0, MAX_BODY_TEXT)}…` : words;
}

/** Posts an enquiry. It never throws: every failure has a code and a text for the visitor. */
export async function sendContact(request: ContactRequest, texts: FormTexts): Promise<SendResult> {
  const failure = (code: 'network' | 'timeout' | 'unexpected'): SendResult => ({
    sent: false,
    code,
    message: code === 'network' && navigator.onLine === false ? texts.offline : texts[code],
  });
  try {
    const response = await callApi(request.api, request.path, request.body, {
      'Idempotency-Key': request.idempotencyKey,
    });
    const text = await response.text();
    const json = parseJson(text);
    const message = typeof json?.message === 'string' ? json.message : '';
    // A captive portal answers 200 as well: only our own answer proves that the message is stored.
    if (response.ok)
      return response.status === 201 && message ? { sent: true, message } : failure('unexpected');

    logHint(json);
    const reason = (json ? message : readable(text)) || response.statusText || texts.unexpected;
    return {
      sent: false,
      message: `${response.status}: ${reason}`,
      code: typeof json?.code === 'string' ? json.code : 'unexpected',
      errors: json?.errors,
    };
  } catch (error) {
    // Chromium and Safari report a deadline that passes mid-answer as an AbortError.
    return failure(/^(Timeout|Abort)Error$/.test((error as Error).name) ? 'timeout' : 'network');
  }
}
