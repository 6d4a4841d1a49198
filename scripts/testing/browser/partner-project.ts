import { execFile } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';

/** A folder with these files, for the current test. With `packages` it can import ours. */
export function partnerProject(files, { packages = true } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'reduta-partner-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  if (packages) symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  for (const [name, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

/** Runs a script from node_modules in the project, and gives its output. Rejects if it fails. */
export async function runTool(root, script, args = []) {
  const options = { cwd: root, env: { ...process.env, NODE_ENV: 'production' }, timeout: 55_000 };
  const command = [resolve('node_modules', script), ...args];
  const { stdout } = await promisify(execFile)(process.execPath, command, options).catch(
    (error) => {
      throw new Error(error.message + error.stdout);
    },
  );
  return stdout;
}

/** Puts the project's dist/ on the partner's site. */
export function publishBuild(site, root) {
  for (const name of readdirSync(join(root, 'dist'), { recursive: true })) {
    const path = join(root, 'dist', name);
    if (statSync(path).isFile()) site.put(`/${name}`, readFileSync(path));
  }
}

/** One file of the project with all that it imports. In development, so that frameworks warn. */
export async function bundle(root, entry, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    write: false,
    jsx: 'automatic',
    logLevel: 'silent',
    ...options,
    define: { 'process.env.NODE_ENV': '"development"', ...options.define },
  });
  return outputFiles[0].text;
}
