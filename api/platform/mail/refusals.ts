import type { NodemailerError } from 'nodemailer';

/** Replies that ask for a login or TLS. Servers give them at any step. */
const LOGIN_REPLIES: unknown[] = [530, 534, 535, 538];

/** Our sender (5.1.7, 5.1.8), a quota or a right to send (5.2.0, 5.2.25x, 5.4.5), a policy (5.7). */
const ACCOUNT_STATUS = /^5\d\d[ -]5\.(1\.[78]|2\.(0|25\d)|4\.5|7\.\d+)\b/;

/** The same faults, from a server that gives no status code. */
const ACCOUNT_WORDS = /^5\d\d[ -](?!5\.\d).*\b(relay|quota|limit|sender|authenticat)/i;

/** A code that is safe to store and to log. The server's own text may quote addresses. */
export function describeFailure({ code, originalCode, responseCode }: NodemailerError): string {
  return [originalCode ?? code ?? 'EUNKNOWN', responseCode].filter(Boolean).join(' ');
}

/** Only a refusal of this recipient or this text is final; an operator can mend any other. */
export function isFinal({ command, responseCode = 0, response = '' }: NodemailerError): boolean {
  const aboutThisMail = command === 'RCPT TO' || command === 'DATA';
  const aboutOurAccount =
    LOGIN_REPLIES.includes(responseCode) ||
    ACCOUNT_STATUS.test(response) ||
    ACCOUNT_WORDS.test(response);
  return responseCode >= 500 && aboutThisMail && !aboutOurAccount;
}
