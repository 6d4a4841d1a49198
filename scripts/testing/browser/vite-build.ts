import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageBin } from '../../setup/process';

/** Builds in a process of its own, as the federation plugin needs, and gives the files by name. */
export async function viteBuild(args, env = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'reduta-build-'));
  try {
    await promisify(execFile)(
      process.execPath,
      [packageBin('vite'), 'build', ...args, '--outDir', outDir],
      { env: { ...process.env, NODE_ENV: 'production', ...env } },
    );
    return Object.fromEntries(
      readdirSync(outDir).map((name) => [name, readFileSync(join(outDir, name), 'utf8')]),
    );
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
