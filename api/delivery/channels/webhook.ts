import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import { mapFields } from '#contract/contact-fields';
import { SERVICE_LABELS } from '#contract/services';
import type { Config } from '#platform/config/config';
import { httpUrl, matching, setting } from '#platform/config/setting-types';
import { parseSettings } from '#platform/config/settings';
import { errorCode, OperatorError } from '#platform/operator-error';
import type { SendResult } from '#platform/sending';
import { SECOND } from '#platform/time';
import { panelLink, type Channel, type Courier } from '../channel';

const TIMEOUT_MS = 15 * SECOND;

const webhookSecret = setting(
  'whsec_ followed by base64, as made by: echo whsec_$(openssl rand -base64 32)',
  (text) => {
    const [, key] = /^whsec_([A-Za-z0-9+/]{2,}={0,2})$/.exec(text) ?? [];
    return key && `whsec_${Buffer.from(key, 'base64').toString('base64')}`;
  },
);

const SETTINGS = {
  WEBHOOK_URL: httpUrl,
  WEBHOOK_SECRET: webhookSecret,
  WEBHOOK_FORMAT: matching('standard or chat', /^(standard|chat)$/),
};

export interface WebhookConfig {
  url: string;
  /** `chat` sends only a line of text, with nothing that a visitor typed. */
  format: 'standard' | 'chat';
  /** Optional for a chat, since chat tools check no signature. */
  secret?: string;
}

/** Slack, Discord, Teams, Google Chat, Mattermost Cloud, Rocket.Chat, Webex, Zulip and Telegram. */
const CHAT_HOST =
  /(^|\.)(slack(-gov)?\.com|discord(app)?\.com|(webhook|outlook)\.office(365)?\.com|chat\.googleapis\.com|mattermost\.com|rocket\.chat|webexapis\.com|zulipchat\.com|api\.telegram\.org)\.?$/;

/** Teams Workflows, whose hosts run other flows too, and a Mattermost on the firm's own server. */
const LIKELY_CHAT =
  /\.(logic\.azure|api\.powerplatform)\.com\/.*\/triggers\/manual\/|\/hooks\/[a-z\d]{26}$/;

export function readWebhookConfig({ environment }: Config): WebhookConfig | undefined {
  const {
    WEBHOOK_URL: url,
    WEBHOOK_SECRET: secret,
    WEBHOOK_FORMAT: format,
  } = parseSettings(SETTINGS, environment);
  if (!url) return undefined;
  if (format === 'chat') return { url, format, secret };
  if (!secret) {
    throw new OperatorError(
      'Bad setting WEBHOOK_URL: for a chat, also set WEBHOOK_FORMAT=chat, which sends only a link. ' +
        'For a system that may get whole enquiries, set WEBHOOK_SECRET.',
    );
  }
  const { hostname, pathname } = new URL(url);
  const isChat = CHAT_HOST.test(hostname) || (!format && LIKELY_CHAT.test(hostname + pathname));
  return { url, format: isChat ? 'chat' : 'standard', secret };
}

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
  const body = JSON.stringify(config.format === 'chat' ? { text: event.text } : event);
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

function webhookCourier(config: WebhookConfig, publicUrl: string): Courier {
  return {
    send(stored) {
      const { _id: id, service, lang, source, createdAt, suspicion } = stored;
      const url = panelLink(publicUrl, id);
      const contact = mapFields((name) => stored[name] ?? null);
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

export const webhookChannel: Channel = {
  name: 'webhook',
  label: 'Webhook (CRM lub czat)',
  copyPlace: 'webhook, at the receiver of WEBHOOK_URL',
  settings: SETTINGS,
  setUp(config) {
    const webhook = readWebhookConfig(config);
    return webhook && (() => webhookCourier(webhook, config.publicUrl));
  },
};
