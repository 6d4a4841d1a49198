import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The script behind a package's command, so that it runs without a shell on any system. */
export function packageBin(name: string, command: string = name): string {
  const folder = join('node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return join(folder, typeof bin === 'string' ? bin : (bin[command] ?? command));
}

export async function succeeds(
  command: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<boolean> {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  // A command that does not exist raises an error instead of closing.
  return once(child, 'close').then(
    ([code]) => code === 0,
    () => false,
  );
}

export function runNode(args: string[], options?: SpawnOptions): Promise<boolean> {
  return succeeds(process.execPath, args, options);
}
