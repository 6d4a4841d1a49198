import type { EnquiryDatabase } from '../collections';
import { senderKey, type SpamKeys } from './spam-keys';

/** What earlier messages say about a new one. */
export interface Precedents {
  /** Messages with this text that were passed on today, or are ahead of it in its batch. */
  copies: number;
  /** How many of them came from this address. */
  ownCopies: number;
  /** How many addresses besides this one sent them. */
  otherSenders: number;
  /** From how many addresses staff have marked this text. */
  textMarks: number;
  /** How many different texts from this address they have marked. */
  senderMarks: number;
  /** They have marked this very text from this address. */
  ownCopyMarked: boolean;
  /** They have released a message with this text. */
  cleared: boolean;
}

export const NO_PRECEDENTS: Precedents = {
  copies: 0,
  ownCopies: 0,
  otherSenders: 0,
  textMarks: 0,
  senderMarks: 0,
  ownCopyMarked: false,
  cleared: false,
};

interface Earlier {
  sender: string;
  carried: string[];
}

/** Held messages carry no keys, so a flood does not make this slower. */
function findEarlier({ messages }: EnquiryDatabase, batch: SpamKeys[]): Promise<Earlier[]> {
  const wanted = batch.flatMap(({ text, copy, sender, cleared }) => [text, copy, sender, cleared]);
  return messages
    .find({ spamKeys: { $in: wanted } }, { projection: { email: 1, spamKeys: 1 } })
    .map(({ email, spamKeys = [] }) => ({ sender: senderKey(email), carried: spamKeys }))
    .toArray();
}

function precedentsOf({ text, copy, sender, cleared }: SpamKeys, earlier: Earlier[]): Precedents {
  const carrying = (key: string) => earlier.filter(({ carried }) => carried.includes(key));
  const senders = carrying(copy).map((other) => other.sender);
  const markedSenders = new Set(carrying(text).map((other) => other.sender));
  return {
    copies: senders.length,
    ownCopies: senders.filter((other) => other === sender).length,
    otherSenders: new Set(senders.filter((other) => other !== sender)).size,
    textMarks: markedSenders.size,
    senderMarks: new Set(carrying(sender).map(({ carried }) => carried.join())).size,
    ownCopyMarked: markedSenders.has(sender),
    cleared: carrying(cleared).length > 0,
  };
}

/** One search serves a whole batch, in which each message also counts those ahead of it. */
export async function findPrecedents(
  database: EnquiryDatabase,
  batch: SpamKeys[],
): Promise<Precedents[]> {
  const stored = await findEarlier(database, batch);
  const own = batch.map(({ copy, sender }) => ({ sender, carried: [copy] }));
  return batch.map((keys, at) => precedentsOf(keys, stored.concat(own.slice(0, at))));
}
