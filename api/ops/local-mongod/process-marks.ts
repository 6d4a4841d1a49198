import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '#platform/new-id';
import { errorCode } from '#platform/operator-error';
import { SECOND } from '#platform/time';

// Processes that share a database folder leave empty files named KIND-PID-ID in it.
// A mark counts only while its process lives, so a crash leaves nothing that blocks anyone.
// proper-lockfile would block until its lock went stale, and its folder needs room on the disk.

type MarkKind = 'user' | 'lock';

/** A lock's holder touches its mark more often than this. */
const LOCK_LIFE_MS = 15 * SECOND;

/** Empty if there is no such process, or no way to ask, as on Windows. */
export function commandLine(pid: number): string {
  if (process.platform !== 'linux') {
    return String(spawnSync('ps', ['-ww', '-p', String(pid), '-o', 'command=']).stdout ?? '');
  }
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
  } catch {
    return '';
  }
}

/** On Linux this also sees through zombies. */
function isRunning(pid: number): boolean {
  try {
    return process.platform === 'linux' ? commandLine(pid) !== '' : process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Process ids are used again, above all after a boot, so an old mark may name a stranger. */
function isRecent(path: string, kind: MarkKind): boolean {
  const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return written > Date.now() - (kind === 'lock' ? LOCK_LIFE_MS : (uptime() + 5) * SECOND);
}

function touch(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // This process was frozen for so long that another has removed the mark.
  }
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
    if (pid === process.pid ? ownMarks.has(path) : isRunning(pid) && isRecent(path, kind)) live++;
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
    const renewal = setInterval(() => touch(mark), LOCK_LIFE_MS / 5);
    try {
      if (countLiveMarks(folder, 'lock') === 1) return await task();
    } finally {
      clearInterval(renewal);
      removeMark(mark);
    }
    await sleep(20 + Math.random() * 80);
  }
}
