import type { Document } from 'mongodb';
import { isHeldBack, type Delivery, type Reply } from '#contract/stored-enquiry';
import type { MailConfig } from '#platform/config/mail';
import { takeLease } from '#platform/db/lease';
import { createMailer } from '#platform/mail/mailer';
import { failedReplyChannel } from '../channels/notices';
import { recordAttempt } from '../lease';
import { afterAttempt, pendingDelivery } from '../outcome';
import type { DeliveryParts } from '../parts';
import type { Queue } from '../worker';
import { replyMail } from './reply-mail';

const DELIVERY = 'replies.$.delivery';

/** If the author has left since writing, the firm's address takes their place, in the signature too. */
async function withPresentAddress(parts: DeliveryParts, reply: Reply): Promise<Reply> {
  const { name, address: written, signature } = reply.sender;
  if (!written) return reply;
  const address = (await parts.addressOf(reply.author)) ?? null;
  const shown = address ?? parts.config.company.email;
  return { ...reply, sender: { name, address, signature: signature.split(written).join(shown) } };
}

/** What a reply's fate means for its message. It goes into the write that records that fate. */
function consequences({ state, sentAt }: Delivery): { $set?: Document; $min?: Document } {
  if (sentAt) return { $min: { answeredAt: sentAt }, $set: { changedAt: sentAt } };
  if (state !== 'failed') return {};
  return { $set: { [`deliveries.${failedReplyChannel.name}`]: pendingDelivery(new Date()) } };
}

export function replyQueue(parts: DeliveryParts, mail: MailConfig): Queue {
  const { config, database } = parts;
  const mailer = createMailer(mail);
  return {
    name: 'reply',
    async takeNext() {
      // Only the oldest that waits, or a correction could arrive before what it corrects.
      const isOldest = { $expr: { $lte: [{ $first: '$replies.delivery.dueAt' }, new Date()] } };
      const lease = await takeLease(database.outbox, isOldest, { prefix: `${DELIVERY}.` });
      const reply = lease?.document.replies?.find(({ delivery }) => delivery.leaseId === lease.id);
      if (!lease || !reply) return undefined;
      return {
        ...lease,
        async send() {
          const signed = await withPresentAddress(parts, reply);
          const letter = replyMail(lease.document, signed, config.company);
          return mailer.send(letter, reply.delivery.deferred);
        },
        async settle(outcome) {
          const next = afterAttempt(reply.delivery, outcome);
          // First, so that a crash between the two writes cannot leave the failure in a closed enquiry.
          // Reopening closed spam would release it, which only a person may do.
          const failed = next.state === 'failed' && (await database.outbox.findOne(lease.active));
          if (failed && !isHeldBack(failed)) await parts.reopen(failed._id);
          return recordAttempt(database, lease, DELIVERY, next, consequences(next));
        },
      };
    },
    close: mailer.close,
  };
}
