import * as z from 'zod/mini';
import { PAGE_SIZE } from '#contract/panel-messages';

interface Listed {
  _id: string;
  createdAt: Date;
}

export const NEWEST_FIRST = { createdAt: -1, _id: -1 } as const;

/** One more than is shown, which tells whether another page follows. */
export const READ_AHEAD = PAGE_SIZE + 1;

const BAD_CURSOR = 'Nieprawidłowy kursor';

/** The time and id of the last item seen, so new arrivals neither repeat nor hide anything. */
export const cursorField = z.optional(
  z.string(BAD_CURSOR).check(z.regex(/^\d{1,14}\.[\w-]{1,64}$/, BAD_CURSOR)),
);

export function afterCursor(cursor: string | undefined): object {
  if (!cursor) return {};
  const [time, id] = cursor.split('.');
  const createdAt = new Date(Number(time));
  // Not an `$or`: this form stays one range of the index.
  return { createdAt: { $lte: createdAt }, $nor: [{ createdAt, _id: { $gte: id } }] };
}

export function toPage<Item extends Listed>(
  read: Item[],
): { items: Item[]; nextCursor: string | null } {
  const items = read.slice(0, PAGE_SIZE);
  const last = read.length > PAGE_SIZE ? items.at(-1) : undefined;
  return { items, nextCursor: last ? `${last.createdAt.getTime()}.${last._id}` : null };
}
