import { join } from 'node:path';
import pLimit from 'p-limit';
import { runInChild } from '#platform/child-job';
import type { Job, Results } from './jobs';

const oneAtATime = pLimit(1);

export function draw<Given extends Job>(
  distDir: string,
  job: Given,
): Promise<Results[Given['kind']]> {
  return oneAtATime(() => runInChild(join(distDir, 'api/draw-process.js'), job));
}
