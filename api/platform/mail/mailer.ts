import type { Readable } from 'node:stream';
import { domainToASCII } from 'node:url';
import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import type { MailConfig } from '../config/mail';
import { LOOPBACK_HOST } from '../config/setting-types';
import { emailKey } from '../email-key';
import { PARALLEL_SENDS, type SendResult } from '../sending';
import { MINUTE, SECOND } from '../time';
import type { AccessTokens } from './access-tokens';
import type { Letter } from './letter';
import { letterheadAttachments } from './letterhead';
import { describeFailure, isFinal } from './refusals';

export interface Mail extends Letter, Pick<SendMailOptions, 'to' | 'replyTo' | 'subject'> {
  /** The same on every attempt, so a mailbox can drop a second copy. */
  id: string;
  /** Set for a mail that a person wrote. Any other is marked as automatic. */
  authorName?: string;
  /** The ids of the earlier mails in its thread, oldest first. Empty for one that starts a thread. */
  thread?: string[];
  /** The address of a copy. What becomes of it decides nothing, and it is not tried again. */
  copyTo?: string;
}

export interface Mailer {
  /** With `only`, the mail goes to those of its recipients alone. */
  send(mail: Mail, only?: string[]): Promise<SendResult>;
  /** Connects and logs in, without sending. Resolves to an error code if that fails. */
  check(): Promise<string | undefined>;
  close: () => void;
}

/** Until the relay has the text, giving up and trying again costs nothing. */
const BEFORE_TEXT_MS = MINUTE;
/** Afterwards it would deliver the mail twice. RFC 5321, 4.5.3.2.6, allows this long. */
const AFTER_TEXT_MS = 10 * MINUTE;

/** The server took the mail, though perhaps not for every recipient. */
function acceptedOutcome(rejections: NodemailerError[]): SendResult {
  const deferrals = rejections.filter((rejection) => !isFinal(rejection));
  if (!deferrals[0])
    return { result: 'sent', error: rejections[0] && describeFailure(rejections[0]) };
  const deferred = deferrals.flatMap(({ recipient }) => recipient ?? []);
  return { result: 'retry', error: describeFailure(deferrals[0]), deferred };
}

/** The refusal of anyone but the copy's recipient. */
function ownRejection(rejections: NodemailerError[], copyTo: string): NodemailerError | undefined {
  return rejections.find(({ recipient = '' }) => emailKey(recipient) !== emailKey(copyTo));
}

function failure(error: NodemailerError): SendResult & { result: 'refused' | 'retry' } {
  return { result: isFinal(error) ? 'refused' : 'retry', error: describeFailure(error) };
}

/** A server that takes only the copy has not taken the mail. */
function outcomeBesideCopy(rejections: NodemailerError[], copyTo: string): SendResult {
  const own = ownRejection(rejections, copyTo);
  if (!own) return { result: 'sent', error: rejections[0] && describeFailure(rejections[0]) };
  return { ...failure(own), deferred: [own.recipient ?? ''] };
}

/** Keeps out-of-office replies from answering. */
const AUTOMATIC = { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' };

/** Mail leaves this machine only under verified TLS, unless the address's query says otherwise. */
function tlsOptions(smtpUrl: string): object {
  const { protocol, hostname, searchParams } = new URL(smtpUrl);
  const isLocalRelay =
    LOOPBACK_HOST.test(hostname) &&
    protocol === 'smtp:' &&
    searchParams.get('requireTLS') !== 'true';
  return isLocalRelay ? { tls: { rejectUnauthorized: false } } : { requireTLS: true };
}

/** The user comes from the address. nodemailer asks for a token at each login, and keeps none. */
function oauthOptions(tokens: AccessTokens): object {
  type Done = (error: Error | null, token?: string, expiresAt?: number) => void;
  const provisionCallback = (_user: string, wasRefused: boolean, done: Done): void => {
    if (wasRefused) tokens.discard();
    tokens.get().then((token) => done(null, token, Date.now()), done);
  };
  return { auth: { type: 'OAuth2', provisionCallback } };
}

export function createMailer(
  { smtpUrl, tokens, from, brand }: MailConfig,
  beforeTextMs = BEFORE_TEXT_MS,
  afterTextMs = AFTER_TEXT_MS,
): Mailer {
  const options = {
    url: smtpUrl,
    ...tlsOptions(smtpUrl),
    ...(tokens && oauthOptions(tokens)),
    pool: true as const,
    maxConnections: PARALLEL_SENDS,
    // Retries are ours, where they are counted and survive a restart.
    maxRequeues: 0,
    dnsTimeout: 10 * SECOND,
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 15 * SECOND,
    idleTimeout: 30 * SECOND,
    socketTimeout: afterTextMs,
    disableFileAccess: true,
    disableUrlAccess: true,
  };
  const transport = createTransport(options);
  const domain = domainToASCII(from.address.replace(/.*@/, ''));

  const messageId = (id: string): string => `<${id}@${domain}>`;

  // nodemailer has one timeout for every step, so each send watches for the end of its own text.
  const onTextSent = new WeakMap<AbortSignal, () => void>();
  transport.use('stream', ({ data, message }, done) => {
    const listener = data.signal && onTextSent.get(data.signal);
    if (listener) message.processFunc((text: Readable) => text.once('end', listener));
    done();
  });

  return {
    async send({ id, authorName, thread, copyTo, html, ...mail }, only) {
      const deadline = new AbortController();
      let timer = setTimeout(() => deadline.abort(), beforeTextMs);
      onTextSent.set(deadline.signal, () => {
        clearTimeout(timer);
        timer = setTimeout(() => deadline.abort(), afterTextMs).unref();
      });
      try {
        const { rejectedErrors = [] } = await transport.sendMail({
          ...mail,
          html: html(brand),
          attachments: letterheadAttachments(brand),
          from: { name: authorName || from.name || brand.name, address: from.address },
          cc: copyTo && { name: '', address: copyTo },
          envelope: only && { from: from.address, to: only },
          messageId: messageId(id),
          inReplyTo: thread?.map(messageId).at(-1),
          // A relay may replace Message-ID. The first mail names itself here, so that all still share an id.
          references: (thread?.length === 0 ? [id] : thread)?.map(messageId),
          headers: authorName ? {} : AUTOMATIC,
          signal: deadline.signal,
        });
        return copyTo ? outcomeBesideCopy(rejectedErrors, copyTo) : acceptedOutcome(rejectedErrors);
      } catch (caught) {
        if (deadline.signal.aborted) return { result: 'retry', error: 'ETIMEDOUT' };
        const error = caught as NodemailerError;
        if (error.responseCode === 535) tokens?.discard();
        // When all recipients are refused, the error quotes any one of them, perhaps the copy's.
        return failure((copyTo && ownRejection(error.rejectedErrors ?? [], copyTo)) || error);
      } finally {
        clearTimeout(timer);
      }
    },
    check() {
      const impatient = createTransport({ ...options, socketTimeout: beforeTextMs / 2 });
      return impatient.verify().then(() => undefined, describeFailure);
    },
    close: () => transport.close(),
  };
}
