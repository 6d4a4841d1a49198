import { expect, it } from 'vitest';
import { parseConfig } from '../../app/config';
import { readWebhookConfig } from './webhook';

const WEBHOOK_SECRET = `whsec_${btoa('a secret of thirty-two bytes....')}`;
const formatFor = (WEBHOOK_URL, WEBHOOK_FORMAT = '') =>
  readWebhookConfig(parseConfig({ WEBHOOK_URL, WEBHOOK_SECRET, WEBHOOK_FORMAT })).format;

it.each(['https://hooks.slack.com/services/T/B/x', 'https://chat.firma.example/hook'])(
  'names the format before the secret when %s stands alone',
  (WEBHOOK_URL) => {
    expect(() => parseConfig({ WEBHOOK_URL })).toThrow(/WEBHOOK_FORMAT=chat.*WEBHOOK_SECRET/);
  },
);

it.each([
  'https://hooks.slack.com/services/T/B/x',
  'https://user:password@HOOKS.Slack.com.:443/services/T/B/x',
  'https://discord.com/api/webhooks/1/x/slack',
  'https://canary.discordapp.com/api/webhooks/1/x',
  'https://firma.webhook.office.com/webhookb2/x',
  'https://chat.googleapis.com/v1/spaces/x/messages?key=k',
  'https://firma.cloud.mattermost.com/hooks/x',
  'https://firma.rocket.chat/hooks/x/y',
  'https://webexapis.com/v1/webhooks/incoming/x',
  'https://firma.zulipchat.com/api/v1/external/slack_incoming',
  'https://api.telegram.org/bot1:x/sendMessage?chat_id=1',
])('never gives %s the standard format, and still starts', (url) => {
  expect([formatFor(url), formatFor(url, 'standard')]).toEqual(['chat', 'chat']);
});

it.each([
  'https://prod-03.westeurope.logic.azure.com:443/workflows/1/triggers/manual/paths/invoke?sig=x',
  'https://a.b.environment.api.powerplatform.com/powerautomate/automations/direct/workflows/1/triggers/manual/paths/invoke',
  'https://czat.firma.example/hooks/8xk3m1q9bpfy7rjw4tdzc6ahne',
])('gives %s the standard format only when told to', (url) => {
  expect([formatFor(url), formatFor(url, 'standard')]).toEqual(['chat', 'standard']);
});

it.each([
  'https://crm.example/hooks.slack.com',
  'https://notslack.com/hook',
  'https://hooks.zapier.com/hooks/catch/1/x',
])('gives %s the standard format', (url) => {
  expect(formatFor(url)).toBe('standard');
});
