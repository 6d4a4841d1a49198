import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { startSmtpReceiver } from './smtp-receiver';

const MAILBOX = 'formularz@example.com';
const CLIENT = { client_id: 'aplikacja', client_secret: 'a~b+c&d=e ż' };

/** A token server that answers as Microsoft's does, and an SMTP server that takes only its tokens. */
export async function startOauthMail() {
  const state = { lifeSeconds: 3600, isExpired: false, isDown: false };
  const requests = [];
  const expiries = new Map();

  function answer(form) {
    if (state.isDown) return [503, {}];
    const isClient = Object.entries(CLIENT).every(([name, value]) => form[name] === value);
    if (!isClient || state.isExpired) {
      const code = isClient ? 7000222 : 7000215;
      return [401, { error: 'invalid_client', error_description: `AADSTS${code}: …` }];
    }
    const token = randomUUID();
    expiries.set(token, Date.now() + state.lifeSeconds * 1000);
    return [200, { token_type: 'Bearer', access_token: token, expires_in: state.lifeSeconds }];
  }
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    requests.push(form);
    const [status, body] = answer(form);
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const smtp = await startSmtpReceiver({
    acceptsToken: (user, token) => user === MAILBOX && expiries.get(token) > Date.now(),
  });
  onTestFinished(() => (server.close().closeAllConnections(), smtp.stop()));

  return {
    state,
    requests,
    smtp,
    revokeTokens: () => expiries.clear(),
    env: {
      ...smtp.env,
      SMTP_URL: smtp.env.SMTP_URL.replace('reduta:secret', encodeURIComponent(MAILBOX)),
      SMTP_OAUTH_TOKEN_URL: `http://127.0.0.1:${server.address().port}/token`,
      SMTP_OAUTH_CLIENT_ID: CLIENT.client_id,
      SMTP_OAUTH_CLIENT_SECRET: CLIENT.client_secret,
    },
  };
}
