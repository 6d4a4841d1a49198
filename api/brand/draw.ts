import { fork } from 'node:child_process';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { SECOND } from '#platform/time';
import type { Answer, Job, Results } from './jobs';

const DEADLINE_MS = 30 * SECOND;

const oneAtATime = pLimit(1);

function drawInChild<Result>(distDir: string, job: Job): Promise<Result> {
  return new Promise((resolve, reject) => {
    const child = fork(join(distDir, 'api/draw-process.js'), {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      execArgv: [],
      timeout: DEADLINE_MS,
      killSignal: 'SIGKILL',
    });
    child.once('message', (answer: Answer<Result>) => {
      if ('result' in answer) resolve(answer.result);
      else reject(new Error(answer.fault));
      child.kill();
    });
    child.on('error', reject);
    child.once('exit', () => reject(new Error('drawing it failed or took too long')));
    child.send(job);
  });
}

/** Each job has a process of its own: drawing holds up no request, and leaves no memory behind. */
export function draw<Given extends Job>(
  distDir: string,
  job: Given,
): Promise<Results[Given['kind']]> {
  return oneAtATime(() => drawInChild(distDir, job));
}
