import { startSmtpReceiver } from './smtp-receiver';
import { startTestApp } from './test-app';
import { startWebhookReceiver } from './webhook-receiver';

type Env = Record<string, string>;

/** An app with both channels, stopped with the test. `adjust` may change the channels' settings. */
export async function startRig(
  { onTestFinished },
  adjust: (env: Env) => Env = () => ({}),
  smtpOptions = {},
) {
  const smtp = await startSmtpReceiver(smtpOptions);
  const webhook = await startWebhookReceiver();
  const channels = { ...smtp.env, ...webhook.env };
  const env = { ...channels, ...adjust(channels) };
  const app = await startTestApp(env);
  const others = [];
  onTestFinished(async () => {
    webhook.stop();
    await smtp.stop();
    await Promise.all(others.map((other) => other.stop()));
    await app.stop();
  });
  return {
    app,
    smtp,
    webhook,
    /** Another process on the same database, with both channels. It sweeps as it starts. */
    async startAnother() {
      const other = await startTestApp({ ...channels, MONGODB_URI: app.uri });
      others.push(other);
      return other;
    },
  };
}
