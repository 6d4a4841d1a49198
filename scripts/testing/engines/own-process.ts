import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { vi } from 'vitest';

/** Starts a program in a process group of its own, so that `stop` also ends its children. */
export function startProcess(command, args, env = {}) {
  const child = spawn(command, args, { detached: true, env: { ...process.env, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'exit');
  function kill(signal = 'SIGKILL') {
    try {
      process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
  // Ctrl+C does not reach another process group.
  const endings = ['exit', 'SIGINT', 'SIGTERM'];
  function endWithUs(ending) {
    kill();
    if (typeof ending === 'string') process.kill(process.pid, ending);
  }
  for (const ending of endings) process.once(ending, endWithUs);

  return {
    output: () => output,
    /** Resolves to a socket, once the program accepts one at this port or path. */
    connectTo: (address) =>
      vi.waitFor(
        async () => {
          const socket = connect({ host: '127.0.0.1', ...address });
          await once(socket, 'connect').catch(() => {
            throw new Error(`${command} is not listening:\n${output}`);
          });
          return socket;
        },
        { timeout: 60_000, interval: 100 },
      ),
    async stop(signal?) {
      for (const ending of endings) process.off(ending, endWithUs);
      kill(signal);
      await exited;
    },
  };
}
