import { expect, it } from 'vitest';
import { startSmtpReceiver } from '#testing/api/smtp-receiver';
import { parseConfig } from '../../app/config';
import { letter } from './letter';
import { createMailer } from './mailer';
import { isFinal } from './refusals';

const refusal = (command, response) => ({ command, response, responseCode: parseInt(response) });

it.each([
  ['DATA', '554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException'],
  ['DATA', '554 Message rejected: Email address is not verified.'],
  ['DATA', '554 Access denied'],
  ['DATA', '550 5.6.0 Message refused'],
  ['RCPT TO', '554 Access denied'],
  ['RCPT TO', '550 Administrative prohibition'],
  ['RCPT TO', '554 5.7.1 <ola@example.com>: Recipient address rejected: Access denied'],
  ['RCPT TO', '550 5.1.1 <biuro@example.com>: Sender address rejected: User unknown'],
  ['RCPT TO', '550-Verification failed\n550-Unrouteable address\n550 Sender verify failed'],
  ['RCPT TO', '550 <no.such.user@example.com> refused'],
  ['RCPT TO', '450 4.1.1 User unknown'],
  ['MAIL FROM', '550 5.1.1 User unknown'],
])('tries again after %s is answered with %j', (command, response) => {
  expect(isFinal(refusal(command, response))).toBe(false);
});

it.each([
  '550 5.1.1 <sender@example.com>: Recipient address rejected: User unknown',
  '550-5.1.1 The email account that you tried to reach does not exist.',
  '553 5.1.3 The recipient address is not a valid RFC 5321 address.',
  '556 5.1.10 Recipient address has null MX',
  '550 5.2.1 The email account that you tried to reach is disabled.',
  '550 No such user here',
  '550 Unrouteable address',
])('gives up on a recipient who is refused with %j', (response) => {
  expect(isFinal(refusal('RCPT TO', response))).toBe(true);
});

it.for([
  [554, 550, 'retry'],
  [550, 450, 'refused'],
])(
  'judges by the recipient (%i), not by the copy (%i)',
  async ([recipient, copy, result], { onTestFinished }) => {
    const smtp = await startSmtpReceiver();
    const mailer = createMailer(parseConfig(smtp.env).mail);
    onTestFinished(smtp.stop);
    onTestFinished(mailer.close);
    smtp.faults.recipient = (address) => (address.startsWith('kopia') ? copy : recipient);
    const mail = { id: 'one', to: 'ola@example.com', copyTo: 'kopia@example.com' };
    expect(await mailer.send({ ...mail, ...letter('pl', []) })).toMatchObject({
      result,
      error: `EENVELOPE ${recipient}`,
    });
  },
);
