import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { BareJob } from './bare-koa';

export async function startBareKoa(job: BareJob): Promise<{ port: number; stop(): void }> {
  const child = fork(new URL('bare-koa.ts', import.meta.url), { execArgv: ['--import=tsx'] });
  child.send(job);
  const [port] = (await once(child, 'message')) as [number];
  return { port, stop: () => child.disconnect() };
}
