import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { launchBrowser } from './launch';

it.each([
  [1000, false],
  [0, true],
])('turns the sandbox off for user %i: %s', async (user, isOff) => {
  const program = join(temporaryFolder(), 'browser');
  writeFileSync(program, '#!/bin/sh\necho "$@" > "$0.flags"\nexit 1\n', { mode: 0o755 });
  const getuid = vi.spyOn(process, 'getuid').mockReturnValue(user);
  onTestFinished(() => getuid.mockRestore());
  await expect(launchBrowser(program)).rejects.toThrow('did not start');
  expect(readFileSync(`${program}.flags`, 'utf8').includes('--no-sandbox')).toBe(isOff);
});
