/** For each channel and process. Mail providers allow few connections at once. */
export const PARALLEL_SENDS = 3;

/** `error` is a code that is safe to store and to log. `waitMs` is the receiver's wish. */
export type SendResult =
  | { result: 'sent'; error?: string }
  | { result: 'retry' | 'refused'; error: string; deferred?: string[]; waitMs?: number };
