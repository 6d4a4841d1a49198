// The process in which a server runs one scan. It is built into a file of its own.
import { getPriority, setPriority } from 'node:os';
import { isAmong } from '../partners/origins';
import { OperatorError } from '#platform/operator-error';
import type { ChildMessage, ChildOrder } from '../scan/jobs/child-process';
import { runScan } from '../scan/run-scan';
import { exitOnSignals } from './signals';

/** The browser inherits it, so on a busy machine the server comes first. */
const LOW_PRIORITY = 10;

async function scan(order: ChildOrder): Promise<ChildMessage> {
  try {
    const report = await runScan(order, {
      mayScan: (origin) => isAmong(order.origins, origin),
      onProgress: (progress) => process.send?.({ progress } satisfies ChildMessage),
    });
    return { report };
  } catch (error) {
    if (error instanceof OperatorError) return { refusal: error.message };
    throw error;
  }
}

// Exiting ends the browser too.
exitOnSignals();
process.on('disconnect', () => process.exit());
setPriority(Math.max(LOW_PRIORITY, getPriority()));
process.once('message', (order: ChildOrder) => {
  void scan(order).then((result) => process.send?.(result, () => process.exit()));
});
