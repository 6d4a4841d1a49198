import type { EnquiryDatabase, MessageDocument } from '../collections';
import { senderKey, type SpamKeys } from './spam-keys';

/** What earlier messages say about a new one. */
export interface Precedents {
  /** Messages with this text that were passed on today, or are being stored just now. */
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

type Identified = Pick<MessageDocument, '_id'>;

interface Earlier extends Identified {
  sender: string;
  carried: string[];
}

/** Held messages carry no keys, so a flood does not make this slower. */
function findEarlier({ messages }: EnquiryDatabase, batch: SpamKeys[]): Promise<Earlier[]> {
  const wanted = batch.flatMap(({ text, copy, sender, cleared }) => [text, copy, sender, cleared]);
  return messages
    .find({ spamKeys: { $in: wanted } }, { projection: { email: 1, spamKeys: 1 } })
    .map(({ _id, email, spamKeys = [] }) => ({ _id, sender: senderKey(email), carried: spamKeys }))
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

/** Calls `store` with the precedents of each message in the batch, and passes its result on. */
type WithPrecedents = <Result>(
  batch: (SpamKeys & Identified)[],
  store: (precedents: Precedents[]) => Promise<Result>,
) => Promise<Result>;

/**
 * One search serves a whole batch. A message also counts those ahead of it that are still
 * being stored, or a slow database would let a flood through.
 */
export function createPrecedentSearch(database: EnquiryDatabase): WithPrecedents {
  const beingStored = new Set<Earlier[]>();

  return async (batch, store) => {
    const ahead = [...beingStored].flat();
    const own = batch.map(({ _id, copy, sender }) => ({ _id, sender, carried: [copy] }));
    beingStored.add(own);
    try {
      const stored = await findEarlier(database, batch);
      // A message can be read before it is on disk, and so while it is still being stored.
      const unsettled = new Set([ahead, ...beingStored].flat().map(({ _id }) => _id));
      const earlier = [...stored.filter(({ _id }) => !unsettled.has(_id)), ...ahead];
      return await store(
        batch.map((keys, at) => precedentsOf(keys, earlier.concat(own.slice(0, at)))),
      );
    } finally {
      beingStored.delete(own);
    }
  };
}
