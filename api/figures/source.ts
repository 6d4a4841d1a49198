import type { Document } from 'mongodb';

/** What is counted in one collection, whose documents have `createdAt` and `expiresAt`. */
export interface Source {
  collection: string;
  /** Whether documents are edited after they are stored. Such an edit must set `changedAt`. */
  edited: boolean;
  /** Each pipeline is given one day's documents, and the present time as `$$now`. */
  facets: Record<string, Document[]>;
}

/** Visitors' pages name campaigns and sites, and no flood of them may outgrow a day's document. */
const MAX_ROWS_A_DAY = 2000;

export const countIf = (condition: unknown): Document => ({ $sum: { $cond: [condition, 1, 0] } });

/** One row for each value of `key`, with its `count` and the given sums. */
export function countBy(key: unknown, sums: Document): Document[] {
  return [
    { $group: { _id: key, count: { $sum: 1 }, ...sums } },
    { $sort: { count: -1, _id: 1 } },
    { $limit: MAX_ROWS_A_DAY },
  ];
}

export type Row<Key, Sum extends string> = { _id: Key } & Record<Sum | 'count', number>;

/** Adds up the rows that share a key, and puts the largest first. */
export function addUp<Key extends string | null, Sum extends string>(
  rows: Row<Key, Sum>[],
  sums: readonly Sum[],
): Row<Key, Sum>[] {
  const names = ['count' as const, ...sums];
  const totals = new Map<Key, Row<Key, Sum>>();
  for (const row of rows) {
    const total: Record<Sum | 'count', number> | undefined = totals.get(row._id);
    if (total) for (const name of names) total[name] += row[name];
    else totals.set(row._id, { ...row });
  }
  return [...totals.values()].sort(
    (one, other) => other.count - one.count || ((one._id ?? '') < (other._id ?? '') ? -1 : 1),
  );
}
