import { constants } from 'node:os';

let onSignal = (signal: NodeJS.Signals): void => process.exit(128 + constants.signals[signal]);

/** Death by a signal would skip exit handlers, and one of those stops the local mongod. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => onSignal(signal));
  }
}

/** From now on a signal resolves this instead. Later ones are ignored: npm repeats Ctrl+C. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    onSignal = () => resolve();
  });
}
