// The process that `api/brand/draw.ts` starts for one picture.
import type { Job, Results } from '../brand/jobs';
import { drawCard } from '../brand/drawing/card';
import { drawIcon } from '../brand/drawing/icons';
import { prepareLogo } from '../brand/drawing/prepare-logo';
import { startRenderer } from '../brand/drawing/renderer';

async function runJob(job: Job): Promise<Results[Job['kind']]> {
  await startRenderer();
  if (job.kind === 'logo') return prepareLogo(job.file);
  return job.kind === 'card' ? drawCard(job.brand, job.card) : drawIcon(job.brand, job.icon);
}

// While this listens, the process lives: until the server has the answer, or is gone.
process.on('message', (job: Job) => {
  void runJob(job).then(
    (result) => process.send?.({ result }),
    (error: Error) => process.send?.({ fault: error.message }),
  );
});
