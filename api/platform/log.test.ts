import { expect, it } from 'vitest';
import { createLog } from './log';

it('logs where an error came from, never what it says', () => {
  let line = '';
  const log = createLog('info', { write: (text) => void (line = text) });
  const err = Object.assign(new Error('jan@example.com\n    at jan@example.com'), {
    code: 11000,
    body: 'jan@example.com',
  });
  log.error({ err }, 'failed');
  expect(line).not.toContain('jan@');
  expect(JSON.parse(line).err).toMatchObject({
    code: 11000,
    stack: expect.arrayContaining([expect.stringContaining('log.test.ts')]),
  });
});
