import type { HistoryStep, HistoryEntry } from '#contract/stored-enquiry';

/** Keeps a message small, whatever a script does to it. The oldest steps go first. */
const MAX_HISTORY = 500;

/** For an update pipeline, so that a change and its record are one write. */
export function recordStep(
  steps: HistoryStep | HistoryStep[],
  actor: string | null,
): { history: object } {
  const entries = [steps].flat().map((step): HistoryEntry => ({ ...step, at: new Date(), actor }));
  const all = { $concatArrays: [{ $ifNull: ['$history', []] }, { $literal: entries }] };
  return { history: { $slice: [all, -MAX_HISTORY] } };
}
