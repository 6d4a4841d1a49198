import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Mounting takes root, which `.ci/run` has. */
export function canMountDisks() {
  return spawnSync('unshare', ['--mount', 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0;
}

/** A real file system whose free space a test can set. It lasts as long as the test. */
export function smallDisk(megabytes: number) {
  const folder = mkdtempSync(join(tmpdir(), 'reduta-disk-'));
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]);
  onTestFinished(() => {
    execFileSync('umount', ['--lazy', folder]);
    rmdirSync(folder);
  });
  return {
    folder,
    leaveFree(freeMegabytes: number) {
      const { blocks, bfree, bsize } = statfsSync(folder);
      const size = Math.max((blocks - bfree) * bsize + freeMegabytes * 1e6, bsize);
      execFileSync('mount', ['-o', `remount,size=${size}`, folder]);
    },
  };
}
