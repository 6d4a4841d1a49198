// The self-check outlives a visit to another page, a reload and a change of language, in this tab only.
import { SELF_CHECK_KEY } from '../../../../../api/contract/browser-storage';
import type { Answers } from './questions';

interface Memory {
  answers?: Answers;
  /** The text last carried into the form, which the next one replaces. */
  carried?: string;
}

/** For a browser whose storage is blocked. */
let inMemory: Memory = {};

export function recall(): Memory {
  try {
    return { ...(JSON.parse(sessionStorage.getItem(SELF_CHECK_KEY) ?? '') as Memory) };
  } catch {
    return inMemory;
  }
}

export function remember(change: Memory): void {
  inMemory = { ...recall(), ...change };
  try {
    // First, so that a full storage does not keep older answers.
    sessionStorage.removeItem(SELF_CHECK_KEY);
    sessionStorage.setItem(SELF_CHECK_KEY, JSON.stringify(inMemory));
  } catch {
    // It holds in memory.
  }
}
