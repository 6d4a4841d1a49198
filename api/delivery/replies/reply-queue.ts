import type { MailConfig } from '../../platform/config/config';
import { createMailer } from '../../platform/mail/mailer';
import type { DeliveryParts } from '../parts';
import type { Queue } from '../worker';
import { leaseNextReply } from './reply-lease';
import { replyMail } from './reply-mail';

export function replyQueue(parts: DeliveryParts, mail: MailConfig): Queue {
  const mailer = createMailer(mail);
  return {
    name: 'reply',
    async takeNext() {
      const lease = await leaseNextReply(parts);
      if (!lease) return undefined;
      const { message, reply } = lease;
      const send = () =>
        mailer.send(replyMail(message, reply, parts.config.company), reply.delivery.deferred);
      return { ...lease, send };
    },
    close: mailer.close,
  };
}
