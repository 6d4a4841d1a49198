import { domainToASCII } from 'node:url';
import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import type { MailConfig } from '../../config/config';
import { SECOND } from '../../support/time';
import type { Outcome } from '../outcome';
import { PARALLEL_SENDS } from '../worker';

export interface Mail extends Pick<
  SendMailOptions,
  'to' | 'replyTo' | 'subject' | 'text' | 'html'
> {
  /** The same on every attempt, so a mailbox can drop a second copy. */
  id: string;
}

export interface Mailer {
  /** With `only`, the mail goes to those of its recipients alone. */
  send(mail: Mail, only?: string[]): Promise<Outcome>;
  /** Connects and logs in, without sending. Resolves to an error code if that fails. */
  check(): Promise<string | undefined>;
  close: () => void;
}

/** Replies that ask for a login or TLS. Servers give them at any step, and they can be mended. */
const LOGIN_REPLIES: unknown[] = [530, 534, 535, 538];

/** Relaying denied, a sender not allowed, a quota: faults of our account, told at RCPT or DATA. */
const ACCOUNT_STATUS = /^5\d\d[ -]5\.(7\.\d+|4\.5)\b/;

function describe({ code, originalCode, responseCode }: NodemailerError): string {
  return [originalCode ?? code ?? 'EUNKNOWN', responseCode].filter(Boolean).join(' ');
}

/** Only a refusal of this recipient or this text is final; any other fault is in the set-up. */
function isFinal({ permanent, command, responseCode, response = '' }: NodemailerError): boolean {
  const aboutThisMail = command === 'RCPT TO' || command === 'DATA';
  const mendable = LOGIN_REPLIES.includes(responseCode) || ACCOUNT_STATUS.test(response);
  return permanent === true && aboutThisMail && !mendable;
}

/** The server took the mail, though perhaps not for every recipient. */
function acceptedOutcome(rejections: NodemailerError[]): Outcome {
  const deferrals = rejections.filter((rejection) => (rejection.responseCode ?? 0) < 500);
  if (!deferrals[0]) return { result: 'sent', error: rejections[0] && describe(rejections[0]) };
  const deferred = deferrals.flatMap(({ recipient }) => recipient ?? []);
  return { result: 'retry', error: describe(deferrals[0]), deferred };
}

/** Mail leaves this machine only under verified TLS, unless the address's query says otherwise. */
function tlsOptions(smtpUrl: string): object {
  const { protocol, hostname, searchParams } = new URL(smtpUrl);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
  const isLocalRelay =
    isLoopback && protocol === 'smtp:' && searchParams.get('requireTLS') !== 'true';
  return isLocalRelay ? { tls: { rejectUnauthorized: false } } : { requireTLS: true };
}

export function createMailer({ smtpUrl, from }: MailConfig): Mailer {
  const transport = createTransport({
    url: smtpUrl,
    ...tlsOptions(smtpUrl),
    pool: true,
    maxConnections: PARALLEL_SENDS,
    // Retries are ours, where they are counted and survive a restart.
    maxRequeues: 0,
    dnsTimeout: 10 * SECOND,
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 30 * SECOND,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const domain = domainToASCII(from.address.replace(/.*@/, ''));

  return {
    async send({ id, ...mail }, only) {
      try {
        const { rejectedErrors = [] } = await transport.sendMail({
          ...mail,
          from,
          envelope: only && { from: from.address, to: only },
          messageId: `<${id}@${domain}>`,
          // Keeps out-of-office replies from answering.
          headers: { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' },
        });
        return acceptedOutcome(rejectedErrors);
      } catch (caught) {
        const error = caught as NodemailerError;
        return { result: isFinal(error) ? 'refused' : 'retry', error: describe(error) };
      }
    },
    check: () => transport.verify().then(() => undefined, describe),
    close: () => transport.close(),
  };
}
