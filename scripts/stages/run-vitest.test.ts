import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { runVitest } from './run-vitest';

const SAMPLE = `
it('passes', () => {});
it('adds', () => expect(1 + 1).toBe(3));
it.skip('needs a disk', () => {});
it('leaves a rejection behind', async () => {
  void Promise.reject(new Error('nobody waited'));
  await new Promise((resolve) => setTimeout(resolve));
});
describe('a group', () => {
  afterAll(() => { throw new Error('would not stop'); });
  it('passes too', () => {});
});`;

it('names what failed, in a test or outside one, and what did not run', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'sample.test.ts'), SAMPLE);

  expect(
    await runVitest([`--root=${folder}`, '--globals'], join(folder, 'summary.json'), 'ignore'),
  ).toEqual({
    passed: false,
    failures: [
      'sample.test.ts > a group: would not stop (line 10)',
      expect.stringMatching(/^sample.test.ts > adds: expected 2 to be 3.* \(line 3\)$/),
      'outside a test: nobody waited (line 6)',
    ],
    notRun: ['needs a disk'],
  });
});
