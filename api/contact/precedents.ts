import type { Database } from '../db/database';
import type { MessageDocument } from '../db/message-document';
import type { SpamKeys } from '../messages/spam-keys';

/** What earlier messages say about a new one. */
export interface Precedents {
  /** Messages with this text that were passed on today. */
  copies: number;
  /** How many addresses besides this one sent them. */
  otherSenders: number;
  textMarked: boolean;
  senderMarked: boolean;
}

export const NO_PRECEDENTS: Precedents = {
  copies: 0,
  otherSenders: 0,
  textMarked: false,
  senderMarked: false,
};

type Earlier = Pick<MessageDocument, 'emailKey' | 'spamKeys'>;

/**
 * One read for a whole batch, in which each message also counts those ahead of it. Held messages
 * carry no keys, so a flood does not make this slower.
 */
export async function findPrecedents(
  { messages }: Database,
  batch: SpamKeys[],
): Promise<Precedents[]> {
  const wanted = batch.flatMap(({ text, copy, sender }) => [text, copy, sender]);
  const earlier = await messages
    .find({ spamKeys: { $in: wanted } })
    .project<Earlier>({ emailKey: 1, spamKeys: 1 })
    .toArray();
  const carrying = (key: string) => earlier.filter(({ spamKeys }) => spamKeys?.includes(key));

  return batch.map(({ text, copy, sender }) => {
    const senders = carrying(copy).map(({ emailKey }) => emailKey);
    earlier.push({ emailKey: sender, spamKeys: [copy] });
    return {
      copies: senders.length,
      otherSenders: new Set(senders.filter((other) => other !== sender)).size,
      textMarked: carrying(text).length > 0,
      senderMarked: carrying(sender).length > 0,
    };
  });
}
