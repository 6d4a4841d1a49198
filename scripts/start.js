// `npm start`. package.json runs it with `exec`, or the shell that npm puts in between would
// swallow a SIGTERM meant for the server. The command after `||` is for Windows, which has no exec.
import { spawnSync } from 'node:child_process';

// In a process of its own, so that no build tool stays in the server's memory.
const { status } = spawnSync(process.execPath, ['scripts/run.js', 'build'], { stdio: 'inherit' });
if (status !== 0) process.exit(1);

process.argv.splice(2, Infinity, 'serve');
await import(new URL('../api/cli/reduta.js', import.meta.url).href);
