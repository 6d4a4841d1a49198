import { expect, test } from 'vitest';
import { createWorkQueue } from './work-queue';

test('runs jobs one at a time, turns away the surplus, and outlives a failure', async () => {
  const enqueue = createWorkQueue(2);
  const events = [];
  const failing = enqueue(async () => {
    await new Promise(setImmediate);
    events.push('first ends');
    throw new Error('failed');
  });
  const second = enqueue(async () => events.push('second starts'));
  expect(enqueue(async () => events.push('surplus'))).toBeUndefined();

  await expect(failing).rejects.toThrow('failed');
  await second;
  await enqueue(async () => events.push('later'));
  expect(events).toEqual(['first ends', 'second starts', 'later']);
});
