import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from './free-port';

export const STAFF_ADDRESS = 'biuro@example.com';

const reply = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });

/** A real SMTP server on loopback. With `acceptsToken` it demands XOAUTH2. `faults` make it misbehave. */
export async function startSmtpReceiver(
  options: { tls?: boolean; acceptsToken?: (user: string, token: string) => boolean } = {},
) {
  const port = await freePort();
  const mails = [];
  const faults: {
    hang?: boolean;
    login?: boolean;
    sender?: number;
    recipient?: (address: string) => number | undefined;
    /** What a refusal says after its number, such as 5.7.1. A recipient's 550 says 5.1.1 unless told. */
    status?: string;
    data?: number;
    hangAtRecipient?: boolean;
    /** How long it takes to answer once it has the mail. */
    delayMs?: number;
    /** It answers a mail's text only once this has resolved. */
    beforeAnswer?: Promise<unknown>;
    /** How many mails it takes in all. */
    quota?: number;
    /** Its content filter. */
    refusedText?: string;
  } = {};
  let server;

  async function start() {
    server = new SMTPServer({
      authOptional: !options.acceptsToken,
      authMethods: options.acceptsToken ? ['XOAUTH2'] : ['PLAIN', 'LOGIN'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      disabledCommands: options.tls ? [] : ['STARTTLS'],
      closeTimeout: 1,
      socketTimeout: 120_000,
      onConnect: (_session, done) => faults.hang || done(),
      onAuth: ({ username, accessToken }, _session, done) =>
        faults.login || options.acceptsToken?.(username, accessToken) === false
          ? done(reply(535, 'Wrong password'))
          : done(null, { user: username }),
      onMailFrom: (_from, _session, done) => done(faults.sender && reply(faults.sender, 'No')),
      onRcptTo({ address }, _session, done) {
        if (faults.hangAtRecipient) return;
        const code = faults.recipient?.(address);
        const status = faults.status ?? (code === 550 ? '5.1.1' : '');
        done(code && reply(code, `${status} Cannot deliver to ${address}`.trim()));
      },
      async onData(stream, { envelope }, done) {
        const options = { skipTextToHtml: true, skipHtmlToText: true };
        const mail = await simpleParser(stream, options).catch(() => undefined);
        if (!mail) return done(reply(451, 'Cut short'));
        await faults.beforeAnswer;
        if (faults.data) return done(reply(faults.data, `${faults.status ?? ''} Not taken`.trim()));
        if (mails.length >= faults.quota) return done(reply(550, '5.4.5 Daily quota exceeded'));
        if (faults.refusedText && mail.text.includes(faults.refusedText)) {
          return done(reply(554, '5.7.1 Looks like phishing'));
        }
        mails.push(Object.assign(mail, { recipients: envelope.rcptTo.map((to) => to.address) }));
        setTimeout(done, faults.delayMs ?? 0);
      },
    });
    // A killed client resets its connections.
    server.on('error', () => undefined);
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }
  await start();

  return {
    env: {
      SMTP_URL: `smtp://reduta:secret@127.0.0.1:${port}`,
      MAIL_FROM: 'Reduta <formularz@example.com>',
      MAIL_TO: STAFF_ADDRESS,
    },
    mails,
    faults,
    /** The mails of one channel about one message. */
    about: (id: string, channel: string) =>
      mails.filter(({ messageId }) => messageId === `<${id}.${channel}@example.com>`),
    start,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
