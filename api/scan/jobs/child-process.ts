// A server runs each scan in a process of its own, so that a crashed browser never touches intake.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ScanProgress, ScanReport } from '#contract/scan';
import { MINUTE, SECOND } from '#platform/time';
import { scanDeadlineMs } from '../limits';
import type { ScanOrder } from '../run-scan';

export interface ChildOrder extends ScanOrder {
  /** The partner's, which may be patterns. */
  origins: string[];
}

export type ChildMessage = { progress: ScanProgress } | ChildResult;
/** `refusal` says why the browser did not start. */
export type ChildResult = { report: ScanReport } | { refusal: string };

/** The browser runs other people's code, so it gets none of the server's secrets. */
const INHERITED = /^(PATH|HOME|LANG|LC_\w+|XDG_\w+|SystemRoot|USERPROFILE|LOCALAPPDATA)$/i;
const MAX_HEAP_MB = 512;
const TO_EXIT_MS = 3 * SECOND;

/** Undefined if the process died, overran its time or was told to stop. */
export async function scanInChild(
  file: string,
  order: ChildOrder,
  onProgress: (progress: ScanProgress) => void,
  stop: AbortSignal,
): Promise<ChildResult | undefined> {
  // Its own folder for the browser's profiles, which is removed however it ends.
  const folder = await mkdtemp(join(tmpdir(), 'reduta-scan-'));
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const child = fork(file, {
    env: { ...Object.fromEntries(inherited), TMPDIR: folder, TEMP: folder },
    execArgv: [`--max-old-space-size=${MAX_HEAP_MB}`],
    // What it prints may quote the scanned site.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    // Ctrl+C is then the server's to act on, which hands the scan back.
    detached: true,
  });

  let result: ChildResult | undefined;
  child.on('message', (message: ChildMessage) => {
    if ('progress' in message) onProgress(message.progress);
    else result = message;
  });
  const end = () => {
    child.kill();
    setTimeout(() => child.kill('SIGKILL'), TO_EXIT_MS).unref();
  };
  const overrun = setTimeout(end, scanDeadlineMs(order.pages, order.waitSeconds) + MINUTE);
  stop.addEventListener('abort', end);
  if (stop.aborted) end();
  else child.send(order, () => undefined);

  try {
    await once(child, 'close');
    return result;
  } finally {
    clearTimeout(overrun);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
