import type { Reply } from '#contract/stored-enquiry';
import type { MailConfig } from '#platform/config/config';
import { createMailer } from '#platform/mail/mailer';
import { addressOf } from '../address-of';
import type { DeliveryParts } from '../parts';
import type { Queue } from '../worker';
import { leaseNextReply } from './reply-lease';
import { replyMail } from './reply-mail';

/** If the author has left since writing, the firm's address takes their place, in the signature too. */
async function withPresentAddress(parts: DeliveryParts, reply: Reply): Promise<Reply> {
  const { name, address: written, signature } = reply.sender;
  if (!written) return reply;
  const address = (await addressOf(parts, reply.author)) ?? null;
  const shown = address ?? parts.config.company.email;
  return { ...reply, sender: { name, address, signature: signature.split(written).join(shown) } };
}

export function replyQueue(parts: DeliveryParts, mail: MailConfig): Queue {
  const mailer = createMailer(mail);
  return {
    name: 'reply',
    async takeNext() {
      const lease = await leaseNextReply(parts);
      if (!lease) return undefined;
      const send = async () => {
        const reply = await withPresentAddress(parts, lease.reply);
        const letter = replyMail(lease.message, reply, parts.config.company);
        return mailer.send(letter, reply.delivery.deferred);
      };
      return { ...lease, send };
    },
    close: mailer.close,
  };
}
