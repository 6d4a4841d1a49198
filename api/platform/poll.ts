import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from './db/errors';
import type { Log } from './log';
import { OperatorError } from './operator-error';

export interface Poller {
  /** Cuts the current pause short, or the next one if the task is running. */
  wake: () => void;
  /** Resolves when the run in progress has ended. */
  stop(): Promise<void>;
}

/** Runs `task` now and again after each pause. The task may return another length for the next one. */
export function poll(
  log: Log,
  name: string,
  pauseMs: number,
  task: (stopped: AbortSignal) => Promise<unknown>,
): Poller {
  const stopping = new AbortController();
  let pause = new AbortController();

  function report(err: unknown): void {
    // The database check reports these, once for all tasks.
    if (!isOutage(err) && !(err instanceof OperatorError)) log.error({ err }, `${name} failed`);
  }

  async function loop(): Promise<void> {
    while (!stopping.signal.aborted) {
      pause = new AbortController();
      const asked = await task(stopping.signal).catch(report);
      const ms = typeof asked === 'number' ? asked : pauseMs;
      await sleep(ms, null, { signal: pause.signal }).catch(() => null);
    }
  }
  const finished = loop();

  return {
    wake: () => pause.abort(),
    stop() {
      stopping.abort();
      pause.abort();
      return finished;
    },
  };
}
