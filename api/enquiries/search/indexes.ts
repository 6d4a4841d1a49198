import type { IndexDescription } from 'mongodb';

// Queries name their index. Left to itself, MongoDB reuses the plan of an earlier query of the
// same shape, and what suits a common word or status is a scan of everything for a rare one.

export const BY_STATUS = { status: 1, service: 1, createdAt: -1, _id: -1 } as const;
export const BY_PARTNER = { 'source.partner': 1, status: 1, createdAt: -1, _id: -1 } as const;
export const BY_TERM = { searchTerms: 1, createdAt: -1 } as const;

export const INBOX_INDEXES: IndexDescription[] = [
  { key: BY_STATUS },
  { key: BY_PARTNER, partialFilterExpression: { 'source.partner': { $gt: '' } } },
  { key: BY_TERM },
];
