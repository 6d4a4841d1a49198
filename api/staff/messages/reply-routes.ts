import * as z from 'zod/mini';
import { COUNT_CAP, PAGE_SIZE, type MessageSummary } from '#contract/panel-messages';
import { MAX_REPLY_LENGTH, type ReplyFrame, type UnsentRepliesView } from '#contract/panel-replies';
import type { MessageContext } from '#contract/panel-timeline';
import type { Delivery } from '#contract/stored-enquiry';
import { replySender, replySubject } from '../../delivery/replies/reply-mail';
import {
  cancelReply,
  retryReply,
  WITH_TROUBLED_REPLY,
} from '../../delivery/replies/unsent-replies';
import type { MessageDocument } from '../../enquiries/collections';
import { conflict, requireMessage } from '../../enquiries/edits';
import { addReply } from '../../enquiries/replies';
import { findNewest } from '../../enquiries/search/find-page';
import type { MessageCondition } from '../../enquiries/search/selection';
import { readFields } from '#platform/http/fields';
import type { StaffParts, StaffRouter, StaffState } from '../parts';
import { needs } from '../permissions';
import { countsAsWork } from './counts-as-work';
import { requireUnderWay } from './require-under-way';
import { toSummary } from './views';
import { clientId, writtenText } from './written-fields';

const OTHERS_SHOWN = 5;

const replySchema = z.object({
  id: clientId,
  text: writtenText(MAX_REPLY_LENGTH, 'Odpowiedź'),
  seen: z.optional(z.int('Oczekiwano liczby')),
});

const deliveryOf = ({ replies }: MessageDocument, id: string): Delivery | undefined =>
  replies?.find((reply) => reply.id === id)?.delivery;

export function addReplyRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;
  const work = countsAsWork(parts);

  function replyFrame(message: MessageDocument, { login }: StaffState): ReplyFrame {
    const { address, signature } = replySender(login.user, message.lang, config.company);
    const subject = replySubject(message, config.company);
    return { subject, signature, copyTo: address, replyTo: address ?? config.company.email };
  }

  router.get('/messages/:id/context', needs('enquiries'), async (ctx) => {
    const message = await requireMessage(database, String(ctx.params.id));
    const condition = { emailKey: message.emailKey, _id: { $ne: message._id } };
    const hint = { emailKey: 1 };
    const others = await findNewest(database, { condition, hint });
    ctx.body = {
      others: others.slice(0, OTHERS_SHOWN).map(toSummary),
      otherCount: await database.messages.countDocuments(condition, { hint, limit: COUNT_CAP }),
      replyFrame: config.mail ? replyFrame(message, ctx.state) : null,
    } satisfies MessageContext;
  });

  router.post('/messages/:id/replies', needs('enquiries'), work, async (ctx) => {
    const fields = await readFields(ctx, replySchema);
    const { user } = ctx.state.login;
    await addReply(parts, String(ctx.params.id), {
      ...fields,
      author: user.username,
      sender: (lang) => replySender(user, lang, config.company),
    });
    ctx.status = 204;
  });

  router.post('/messages/:id/replies/:reply/retry', needs('enquiries'), work, async (ctx) => {
    const [id, replyId] = [String(ctx.params.id), String(ctx.params.reply)];
    if (!(await retryReply(database, id, replyId))) {
      const message = await requireMessage(database, id);
      requireUnderWay(message, deliveryOf(message, replyId));
    }
    ctx.status = 204;
  });

  router.post('/messages/:id/replies/:reply/cancel', needs('enquiries'), work, async (ctx) => {
    const [id, replyId] = [String(ctx.params.id), String(ctx.params.reply)];
    if (!(await cancelReply(database, id, replyId))) {
      const delivery = deliveryOf(await requireMessage(database, id), replyId);
      if (!delivery) throw conflict('Nie ma takiej odpowiedzi.');
      throw conflict(
        delivery.state === 'sent'
          ? 'Za późno na anulowanie: odpowiedź już wyszła.'
          : 'Za późno na anulowanie: odpowiedź jest właśnie wysyłana. Jeśli wysyłka się nie uda, spróbuj anulować ponownie.',
      );
    }
    ctx.status = 204;
  });

  router.get('/replies/unsent', needs('enquiries'), async (ctx) => {
    const messages: MessageSummary[] = [];
    for await (const message of database.messages.find(WITH_TROUBLED_REPLY as MessageCondition)) {
      const summary = toSummary(message);
      if (summary.unsentReply === 'failed' || summary.unsentReply === 'retrying')
        messages.push(summary);
      if (messages.length === PAGE_SIZE) break;
    }
    ctx.body = { messages } satisfies UnsentRepliesView;
  });
}
