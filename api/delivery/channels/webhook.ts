import { mapFields } from '#contract/contact-fields';
import { SERVICE_LABELS } from '#contract/services';
import type { Config } from '#platform/config/config';
import { httpUrl, oneOf, setting } from '#platform/config/setting-types';
import { parseSettings } from '#platform/config/settings';
import { OperatorError } from '#platform/operator-error';
import { isWorkflow, postEvent, type WebhookConfig } from '#platform/webhook';
import { panelLink, type Channel, type Courier } from '../channel';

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
  WEBHOOK_FORMAT: oneOf(['standard', 'chat', 'teams']),
};

/** Slack, Discord, Teams, Google Chat, Mattermost Cloud, Rocket.Chat, Webex, Zulip and Telegram. */
const CHAT_HOST =
  /(^|\.)(slack(-gov)?\.com|discord(app)?\.com|(webhook|outlook)\.office(365)?\.com|chat\.googleapis\.com|mattermost\.com|rocket\.chat|webexapis\.com|zulipchat\.com|api\.telegram\.org)\.?$/;

const OWN_MATTERMOST = /\/hooks\/[a-z\d]{26}$/;

export function readWebhookConfig({ environment }: Config): WebhookConfig | undefined {
  const {
    WEBHOOK_URL: url,
    WEBHOOK_SECRET: secret,
    WEBHOOK_FORMAT: format,
  } = parseSettings(SETTINGS, environment);
  if (!url) return undefined;
  if (format === 'chat' || format === 'teams') return { url, format, secret };
  if (!secret) {
    throw new OperatorError(
      'Bad setting WEBHOOK_URL: for a chat, also set WEBHOOK_FORMAT=chat, or teams for Teams, which sends only a link. ' +
        'For a system that may get whole enquiries, set WEBHOOK_SECRET.',
    );
  }
  const { hostname, pathname } = new URL(url);
  const isLikelyChat = isWorkflow(url) || OWN_MATTERMOST.test(pathname);
  const isChat = CHAT_HOST.test(hostname) || (!format && isLikelyChat);
  return { url, format: isChat ? 'chat' : 'standard', secret };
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
