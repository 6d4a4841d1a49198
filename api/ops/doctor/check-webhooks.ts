import { findingsOn, type Finding } from '../../app/go-live/finding';
import { readWebhookConfig } from '../../delivery/channels/webhook';
import type { Config } from '#platform/config/config';
import { newId } from '#platform/new-id';
import { isWorkflow, postEvent, type WebhookConfig } from '#platform/webhook';

const onWebhook = findingsOn('Webhook');
const onAlarms = findingsOn('Alarms');

/** The least that Standard Webhooks allows. */
const MIN_SECRET_BYTES = 24;

/** `prefix` begins the names of its settings. */
async function ping(webhook: WebhookConfig, prefix: string): Promise<[Finding['level'], string]> {
  const { host } = new URL(webhook.url);
  const { error } = await postEvent(webhook, `ping_${newId()}`, {
    type: 'ping',
    timestamp: new Date(),
    text: 'Test połączenia z reduta doctor',
    data: {},
  });
  if (error) {
    const names = `${prefix}_URL and ${prefix}_${webhook.secret ? 'SECRET' : 'FORMAT'}`;
    return ['fail', `${host} did not take a ping (${error}). Check ${names}.`];
  }
  // A workflow answers 202 to anything, and fails afterwards.
  return webhook.format === 'chat' && isWorkflow(webhook.url)
    ? ['warn', `${host} took a ping, but Teams shows only cards. Set ${prefix}_FORMAT=teams.`]
    : ['ok', `${host} took a ping`];
}

export async function checkWebhook(config: Config): Promise<Finding> {
  const webhook = readWebhookConfig(config);
  if (!webhook) return onWebhook('ok', 'not set (optional)');
  const secretBytes =
    webhook.secret && Buffer.byteLength(webhook.secret.replace('whsec_', ''), 'base64');
  if (secretBytes && secretBytes < MIN_SECRET_BYTES) {
    return onWebhook(
      'fail',
      `WEBHOOK_SECRET has ${secretBytes} byte(s) and needs ${MIN_SECRET_BYTES}. Make one with: echo whsec_$(openssl rand -base64 32)`,
    );
  }
  return onWebhook(...(await ping(webhook, 'WEBHOOK')));
}

export async function checkAlarmWebhook({ alarmWebhook }: Config): Promise<Finding> {
  return alarmWebhook
    ? onAlarms(...(await ping(alarmWebhook, 'ALARM_WEBHOOK')))
    : onAlarms(
        'warn',
        'they show only in the log and the panel. For a chat, set ALARM_WEBHOOK_URL.',
      );
}
