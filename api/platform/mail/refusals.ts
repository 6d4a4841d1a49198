import type { NodemailerError } from 'nodemailer';

/** RFC 3463: a bad or moved address, a disabled or full mailbox, an address that needs UTF-8. */
const RECIPIENT_STATUS = /^5\d\d[ -]5\.(1\.([1-46]|10)|2\.[12]|6\.7)\b/;

/** The same faults, from a server that gives no status code. */
const RECIPIENT_WORDS =
  /^5\d\d[ -](?!5\.\d).*\b((no such|unknown|invalid) (user|recipient|mailbox)|(user|recipient|mailbox) (unknown|not found|unavailable|does not exist)|unroute?able address)/is;

/** Servers also check our own address at this step, and refuse it in the same words. */
const OUR_ACCOUNT = /\b(sender|submission|relaying|authenticat)/i;

/** A code that is safe to store and to log. The server's own text may quote addresses. */
export function describeFailure({ code, originalCode, responseCode }: NodemailerError): string {
  return [originalCode ?? code ?? 'EUNKNOWN', responseCode].filter(Boolean).join(' ');
}

/** Only a refusal that is clearly about the recipient is final; an operator may mend any other. */
export function isFinal({ command, response = '' }: NodemailerError): boolean {
  const withoutAddresses = response.replace(/<[^>]*>|\S+@\S+/g, '');
  if (command !== 'RCPT TO' || OUR_ACCOUNT.test(withoutAddresses)) return false;
  return RECIPIENT_STATUS.test(withoutAddresses) || RECIPIENT_WORDS.test(withoutAddresses);
}
