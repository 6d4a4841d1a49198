import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../../support/new-id';
import { errorCode } from '../../support/operator-error';
import { SECOND } from '../../support/time';

// Processes that share a database folder leave empty files named KIND-PID-ID in it.
// A mark counts only while its process lives, so a crash leaves nothing that blocks anyone.

type MarkKind = 'user' | 'lock';

/** On Linux this also sees through zombies, and through an id reused by another program. */
export function isRunning(pid: number, commandPart = '\0'): boolean {
  try {
    if (process.platform !== 'linux') return process.kill(pid, 0);
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(commandPart);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Process ids start over at boot, so an id written before it means nothing. */
export function writtenSinceBoot(path: string): boolean {
  const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return written > Date.now() - (uptime() + 5) * SECOND;
}

const ownMarks = new Set<string>();

export function addMark(folder: string, kind: MarkKind): string {
  const path = join(folder, `${kind}-${process.pid}-${newId()}`);
  writeFileSync(path, '');
  ownMarks.add(path);
  return path;
}

export function removeMark(path: string): void {
  ownMarks.delete(path);
  rmSync(path, { force: true });
}

export function countLiveMarks(folder: string, kind: MarkKind): number {
  let live = 0;
  for (const name of readdirSync(folder).filter((entry) => entry.startsWith(`${kind}-`))) {
    const path = join(folder, name);
    const pid = Number(name.split('-')[1]);
    // A restarted container hands out the same process id again.
    if (pid === process.pid ? ownMarks.has(path) : isRunning(pid) && writtenSinceBoot(path)) live++;
    else removeMark(path);
  }
  return live;
}

/** Whoever sees only their own mark holds the lock; on a tie both step back and try again. */
export async function withLock<Result>(
  folder: string,
  task: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const mark = addMark(folder, 'lock');
    try {
      if (countLiveMarks(folder, 'lock') === 1) return await task();
    } finally {
      removeMark(mark);
    }
    await sleep(20 + Math.random() * 80);
  }
}
