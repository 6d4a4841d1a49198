export type WorkQueue = <Result>(work: () => Promise<Result>) => Promise<Result> | undefined;

/** Runs one job at a time. Gives undefined, and runs nothing, while `capacity` jobs are unfinished. */
export function createWorkQueue(capacity: number): WorkQueue {
  let last: Promise<unknown> = Promise.resolve();
  let unfinished = 0;
  const finish = (): void => void unfinished--;

  return (work) => {
    if (unfinished >= capacity) return undefined;
    unfinished++;
    const result = last.then(work);
    last = result.then(finish, finish);
    return result;
  };
}
