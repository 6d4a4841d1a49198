import { expect, it } from 'vitest';
import { batched } from './batched';

it('gives each caller its own result from a shared run', async () => {
  const runs = [];
  const double = batched(async (items) => (runs.push(items), items.map((n) => n * 2)));
  expect(await Promise.all([1, 2, 3].map(double))).toEqual([2, 4, 6]);
  expect(await double(4)).toBe(8);
  expect(runs).toEqual([[1, 2, 3], [4]]);
});

it('goes on after a run that fails, and past one that hangs', async () => {
  const started = [];
  const echo = batched(async ([item]) => {
    started.push(item);
    if (item === 'fail') throw new Error('failed');
    return item === 'hang' ? new Promise(() => undefined) : [item];
  });
  await expect(echo('fail')).rejects.toThrow('failed');
  void echo('hang');
  await expect.poll(() => started).toContain('hang');
  expect(await echo('next')).toBe('next');
});
