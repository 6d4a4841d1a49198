import type { Language } from '#contract/language';
import type { ReplyRequest } from '#contract/panel-replies';
import { answersFor } from '#contract/panel-timeline';
import type { Reply } from '#contract/stored-enquiry';
import { waitForDisk } from '#platform/db/durability';
import { assign } from './assignee';
import type { MessageDocument } from './collections';
import { conflict, requireMessage } from './edits';
import type { EnquiryParts } from './parts';
import { staffTextTerms } from './search/search-terms';
import { toTimeline } from './timeline';

/** Keeps a message far below MongoDB's 16 MB. */
const MAX_REPLIES = 50;

interface NewReply extends ReplyRequest {
  author: string;
  /** Depends on the enquiry's language. */
  sender(lang: Language): Reply['sender'];
}

function requireRoomFor({ author, seen }: NewReply, message: MessageDocument): void {
  if (message.status === 'spam') {
    throw conflict('Ta wiadomość jest w spamie. Aby odpowiedzieć, najpierw przenieś ją do nowych.');
  }
  if ((message.replies?.length ?? 0) >= MAX_REPLIES) {
    throw conflict(`Do jednej wiadomości można wysłać najwyżej ${MAX_REPLIES} odpowiedzi.`);
  }
  if (seen !== undefined && answersFor(author, toTimeline(message)).length > seen) {
    throw conflict('Twojej odpowiedzi nie wysłano, bo w międzyczasie pojawiła się inna.');
  }
}

/** Stores a reply together with its delivery, once for each id. Its author takes an unowned message. */
export async function addReply(
  parts: EnquiryParts,
  messageId: string,
  request: NewReply,
): Promise<void> {
  const { database, deliveryRules } = parts;
  const { id, text, author } = request;
  for (;;) {
    const message = await requireMessage(database, messageId);
    const { replies = [], status, lang } = message;
    const stored = replies.find((other) => other.id === id);
    if (stored && stored.text !== text) throw conflict('Inna odpowiedź ma już ten identyfikator.');
    if (stored) return waitForDisk(database);

    requireRoomFor(request, message);
    const createdAt = new Date();
    const delivery = deliveryRules.queueMail(createdAt);
    if (!delivery) {
      throw conflict(
        'Serwer nie ma skonfigurowanej poczty. Odpowiedz ze swojego programu pocztowego.',
      );
    }
    const reply: Reply = { id, author, text, createdAt, sender: request.sender(lang), delivery };
    const { matchedCount } = await database.messages.updateOne(
      // Only the message that was just checked: if another reply came first, check again.
      { _id: messageId, status, [`replies.${replies.length}`]: { $exists: false } },
      { $push: { replies: reply }, $addToSet: { searchTerms: { $each: staffTextTerms(text) } } },
    );
    if (matchedCount === 0) continue;
    await assign(parts, messageId, { from: null, to: author }, author);
    return;
  }
}
