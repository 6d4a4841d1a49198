// The process that `api/brand/draw.ts` starts for one picture.
import type { Job, Results } from '../brand/jobs';
import { drawCard } from '../brand/drawing/card';
import { drawIcon } from '../brand/drawing/icons';
import { prepareLogo } from '../brand/drawing/prepare-logo';
import { startRenderer } from '../brand/drawing/renderer';
import { answerJobs } from '#platform/child-job';

async function runJob(job: Job): Promise<Results[Job['kind']]> {
  await startRenderer();
  if (job.kind === 'logo') return prepareLogo(job.file);
  return job.kind === 'card' ? drawCard(job.brand, job.card) : drawIcon(job.brand, job.icon);
}

answerJobs(runJob);
