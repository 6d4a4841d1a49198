import type { MessageFilter, MessagePage, MessageSummary } from '#contract/panel-messages';
import { MESSAGES_URL } from '../data/query-client';
import { request } from '../data/request';
import { toQueryString } from './filter';

/** How far arrivals may lengthen a list, so that a flood does not fill an open tab. */
const MAX_GROWTH = 100;

export interface Listing {
  messages: MessageSummary[];
  hasOlder: boolean;
}

interface ListRequest {
  filter: MessageFilter;
  text: string;
  wanted: number;
  /** The list still reaches this far, so that an arrival pushes no ticked or focused row off it. */
  lastShown?: MessageSummary;
}

function readPage({ filter, text }: ListRequest, cursor?: string): Promise<MessagePage> {
  // Search text may be a person's name or address, so it goes in a body.
  return text
    ? request('POST', `${MESSAGES_URL}/search`, { ...filter, text, cursor })
    : request('GET', MESSAGES_URL + toQueryString({ ...filter, cursor }));
}

/** Sorts as the server does: by time, and then by id. */
const place = (message?: MessageSummary): string => (message ? message.createdAt + message.id : '');

/** Reads a list from its top, page by page. */
export async function readList(list: ListRequest): Promise<Listing> {
  const { wanted, lastShown } = list;
  const limit = wanted + MAX_GROWTH;
  const read: MessageSummary[] = [];
  const isShort = (): boolean =>
    read.length < wanted || (!!lastShown && place(read.at(-1)) > place(lastShown));

  let cursor: string | undefined;
  do {
    const page = await readPage(list, cursor);
    read.push(...page.messages);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && read.length < limit && isShort());

  const messages = read
    .filter((message, index) => index < wanted || (lastShown && place(message) >= place(lastShown)))
    .slice(0, limit);
  return { messages, hasOlder: Boolean(cursor) || messages.length < read.length };
}
