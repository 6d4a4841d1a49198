import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SETTING_NAMES } from '#api/app/config';

const BIN = fileURLToPath(new URL('../../../api/cli/reduta.js', import.meta.url));

type Env = Record<string, string | undefined>;

/** Runs the built command, by default in an empty folder: a developer's settings never reach it. */
export function spawnReduta(
  args: string[],
  env: Env,
  cwd?: string,
  stdout: 'pipe' | number = 'pipe',
) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => name.endsWith('_BIN') || !SETTING_NAMES.includes(name),
  );
  const folder = cwd ?? mkdtempSync(join(tmpdir(), 'reduta-cwd-'));
  const child = spawn(process.execPath, [env.REDUTA_BIN ?? BIN, ...args], {
    stdio: ['pipe', stdout, 'pipe'],
    cwd: folder,
    env: { ...Object.fromEntries(inherited), NODE_ENV: undefined, ...env },
  }) as ChildProcessWithoutNullStreams;
  const output = { stdout: '', stderr: '' };
  child.stdout?.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const kill = () => child.kill();
  process.once('exit', kill);
  const closed = new Promise<number | null>((resolve) =>
    child.once('close', (code) => {
      process.off('exit', kill);
      if (!cwd) rmSync(folder, { recursive: true, force: true });
      resolve(code);
    }),
  );
  return { child, output, closed };
}

export async function runCli(
  args: string[],
  env: Env,
  options: { input?: string; cwd?: string } = {},
) {
  const { child, output, closed } = spawnReduta(args, env, options.cwd);
  child.stdin.on('error', () => undefined).end(options.input);
  return { code: await closed, ...output };
}

/** Resolves once `reduta serve` has printed its address. */
export async function serve(env: Env, cwd?: string) {
  const { child, output, closed } = spawnReduta(['serve'], env, cwd);
  const logs = () => output.stdout + output.stderr;
  await new Promise<void>((resolve, reject) => {
    const check = () => {
      if (!output.stdout.includes('Reduta is running')) return;
      child.stdout.off('data', check);
      resolve();
    };
    child.stdout.on('data', check);
    void closed.then((code) => reject(new Error(`reduta serve ended with ${code}:\n${logs()}`)));
  });
  return {
    pid: child.pid,
    logs,
    /** Resolves to the exit code. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return closed;
    },
  };
}
