import { setTimeout as sleep } from 'node:timers/promises';

/** A batch that hangs must not hold up those behind it. */
const MAX_WAIT_MS = 50;

/**
 * Lets simultaneous callers share a round trip. A lone call runs at once; calls that arrive
 * meanwhile run together as soon as it ends. `run` gives one result for each item, in order.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let waiting: { items: Item[]; results: Promise<Result[]> } | undefined;
  let latest: Promise<unknown> = Promise.resolve();

  function openBatch() {
    const items: Item[] = [];
    const results = Promise.race([latest, sleep(MAX_WAIT_MS, null, { ref: false })]).then(() => {
      waiting = undefined;
      return run(items);
    });
    latest = results.catch(() => undefined);
    return { items, results };
  }

  return async (item) => {
    waiting ??= openBatch();
    const { items, results } = waiting;
    const index = items.push(item) - 1;
    return (await results)[index] as Result;
  };
}
