import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import { errorCode } from './operator-error';
import type { SendResult } from './sending';
import { SECOND } from './time';

const TIMEOUT_MS = 15 * SECOND;

export interface WebhookConfig {
  url: string;
  /** `chat` and `teams` send only a line of text, with nothing that a visitor typed. */
  format: 'standard' | 'chat' | 'teams';
  /** Optional for a chat, since chat tools check no signature. */
  secret?: string;
}

export interface WebhookEvent {
  type: string;
  timestamp: Date;
  /** All that a chat gets. Nothing typed, which would be personal data and would be formatted. */
  text: string;
  /** `url` leads to the panel. */
  data: { url?: string; [field: string]: unknown };
}

/** Teams Workflows run on these hosts, and so do other Power Automate flows. */
export const isWorkflow = (url: string): boolean =>
  /\.(logic\.azure|api\.powerplatform)\.com(:\d+)?\/.*\/triggers\/manual\//.test(url);

export const isTeams = (url: string): boolean =>
  isWorkflow(url) || new URL(url).hostname.endsWith('.webhook.office.com');

/** An address in a card's text is not a link, so it gets a button. */
function adaptiveCard({ text, data: { url } }: WebhookEvent): object {
  const content = {
    $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
    type: 'AdaptiveCard',
    version: '1.2',
    body: [{ type: 'TextBlock', text, wrap: true }],
    actions: url ? [{ type: 'Action.OpenUrl', title: 'Otwórz w panelu', url }] : [],
  };
  const contentType = 'application/vnd.microsoft.card.adaptive';
  return { type: 'message', attachments: [{ contentType, contentUrl: null, content }] };
}

const BODIES: Record<WebhookConfig['format'], (event: WebhookEvent) => object> = {
  standard: (event) => event,
  chat: ({ text }) => ({ text }),
  teams: adaptiveCard,
};

/** fetch refuses an address with a password in it. */
function splitCredentials(address: string): { url: URL; headers: Record<string, string> } {
  const url = new URL(address);
  if (!url.username && !url.password) return { url, headers: {} };
  const credentials = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  url.username = '';
  url.password = '';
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
  timeoutMs = TIMEOUT_MS,
): Promise<SendResult> {
  const { url, headers } = splitCredentials(config.url);
  const body = JSON.stringify(BODIES[config.format](event));
  const now = new Date();
  try {
    const response = await fetch(url, {
      method: 'POST',
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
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
