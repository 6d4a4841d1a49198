import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import type { WebhookConfig } from '../../platform/config/config';
import { SERVICE_LABELS } from '../../contract/services';
import { errorCode } from '../../platform/operator-error';
import { SECOND } from '../../platform/time';
import type { Courier, Outcome } from '../outcome';
import { panelLink } from '../panel-link';

const TIMEOUT_MS = 15 * SECOND;

export interface WebhookEvent {
  type: string;
  timestamp: Date;
  /** All that a chat gets. Nothing typed, which would be personal data and would be formatted. */
  text: string;
  data: object;
}

/** fetch refuses an address with a password in it. */
function splitCredentials(address: string): { url: URL; headers: Record<string, string> } {
  const url = new URL(address);
  if (!url.username && !url.password) return { url, headers: {} };
  const credentials = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  url.username = url.password = '';
  return { url, headers: { authorization: `Basic ${credentials}` } };
}

/** `Retry-After` is a number of seconds or a date. */
function requestedWait({ headers }: Response): number | undefined {
  const value = headers.get('Retry-After') ?? '';
  const waitMs = Number(value) * SECOND || Date.parse(value) - Date.now();
  return waitMs > 0 ? waitMs : undefined;
}

export async function postEvent(
  config: WebhookConfig,
  id: string,
  event: WebhookEvent,
): Promise<Outcome> {
  const { url, headers } = splitCredentials(config.url);
  const body = JSON.stringify(config.format === 'chat' ? { text: event.text } : event);
  const now = new Date();
  try {
    const response = await fetch(url, {
      method: 'POST',
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
      headers: {
        ...headers,
        'content-type': 'application/json',
        'user-agent': 'Reduta',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / SECOND)),
        ...(config.secret && {
          'webhook-signature': new Webhook(config.secret).sign(id, now, body),
        }),
      },
      body,
    });
    await response.body?.cancel().catch(() => undefined);
    if (response.ok) return { result: 'sent' };
    // In Standard Webhooks only 410 means "stop"; anything else may be mended.
    return {
      result: response.status === 410 ? 'refused' : 'retry',
      error: `HTTP ${response.status}`,
      waitMs: requestedWait(response),
    };
  } catch (error) {
    const { name, cause } = error as Error;
    const code = name === 'TimeoutError' ? 'ETIMEDOUT' : (errorCode(cause) ?? 'ECONNECTION');
    return { result: 'retry', error: String(code) };
  }
}

export function webhookCourier(config: WebhookConfig, publicUrl: string): Courier {
  return {
    send(stored) {
      const { _id: id, firstName, lastName, email, company, service, message } = stored;
      const { lang, source, createdAt, suspicion } = stored;
      const url = panelLink(publicUrl, id);
      const contact = { firstName, lastName, email, company, service, message };
      const about = [service && SERVICE_LABELS.pl[service], suspicion && 'podejrzane'];
      const brackets = about.filter(Boolean).join(', ');
      return postEvent(config, `msg_${id}`, {
        type: 'contact.created',
        timestamp: createdAt,
        text: `Nowe zapytanie${brackets && ` (${brackets})`}: ${url}`,
        data: { id, ...contact, createdAt, lang, source, suspicion, url },
      });
    },
  };
}
