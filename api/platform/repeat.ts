export interface Repeating {
  /** Cuts the current pause short, or the next one if the task is running. */
  wake: () => void;
  /** Resolves when the run in progress has ended. */
  stop(): Promise<void>;
}

/** Runs `task` now and again after each pause, whose length it returns. It must not reject. */
export function repeat(task: () => Promise<number>): Repeating {
  let stopped = false;
  let woken = false;
  let endPause: (() => void) | undefined;

  const loop = async (): Promise<void> => {
    while (!stopped) {
      woken = false;
      const pauseMs = await task();
      if (woken) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, pauseMs);
        endPause = () => {
          clearTimeout(timer);
          resolve();
        };
      });
      endPause = undefined;
    }
  };
  const wake = (): void => {
    woken = true;
    endPause?.();
  };
  const finished = loop();

  return {
    wake,
    stop() {
      stopped = true;
      wake();
      return finished;
    },
  };
}
