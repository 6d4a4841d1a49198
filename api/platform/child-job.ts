// Heavy work on pictures gets a process of its own: it holds up no request, and leaves no memory behind.
import { fork } from 'node:child_process';
import { SECOND } from './time';

const DEADLINE_MS = 30 * SECOND;

type Answer<Result> = { result: Result } | { fault: string };

/** Starts `file`, which calls `answerJobs`, for one job. */
export function runInChild<Result>(file: string, job: object): Promise<Result> {
  return new Promise((resolve, reject) => {
    const child = fork(file, {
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
    child.once('exit', () => reject(new Error('the work on it failed or took too long')));
    child.send(job);
  });
}

/** While this listens, the process lives: until the server has the answer, or is gone. */
export function answerJobs(run: (job: never) => Promise<unknown>): void {
  process.on('message', (job) => {
    void run(job as never).then(
      (result) => process.send?.({ result }),
      (error: Error) => process.send?.({ fault: error.message }),
    );
  });
}
