import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

export interface MailSink {
  settings: Record<'SMTP_URL' | 'MAIL_FROM' | 'MAIL_TO', string>;
  stop: () => Promise<void>;
}

/** A mail server on loopback that accepts everything and passes nothing on. */
export async function startMailSink(): Promise<MailSink> {
  const sink = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData: (mail, _session, done) => void mail.on('end', () => done()).resume(),
  });
  // A connection that is cut off is no reason to stop the demo.
  sink.on('error', () => undefined);
  await once(sink.listen(0, '127.0.0.1'), 'listening');
  const { port } = sink.server.address() as AddressInfo;
  return {
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${port}`,
      MAIL_FROM: 'formularz@example.com',
      MAIL_TO: 'biuro@example.com',
    },
    stop: () => new Promise((resolve) => sink.close(resolve)),
  };
}
