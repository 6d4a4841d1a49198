/** @module-tag slow */
import { it } from 'vitest';
import { startSmtpReceiver } from '#testing/api/smtp-receiver';
import { parseConfig } from '../config';
import { checkMail } from './check-mail';

it.concurrent.for([{ hangAtRecipient: true }, { delayMs: 30_000 }])(
  'gives up on a relay that falls silent during the test mail, and says so: %j',
  async (faults, { expect, onTestFinished }) => {
    const smtp = await startSmtpReceiver();
    onTestFinished(smtp.stop);
    Object.assign(smtp.faults, faults);
    expect(Object.values(await checkMail(parseConfig(smtp.env), true, 4000))).toEqual(
      expect.arrayContaining(['fail', expect.stringContaining('stopped answering')]),
    );
  },
);
