import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { findTestBrowser, findWorkingBrowser } from './chromium';

it('passes over a browser on PATH that does not start', async () => {
  const working = findTestBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'reduta-stub-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, 'chromium-headless-shell'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  writeFileSync(join(folder, 'chromium'), `#!/bin/sh\nexec "${working}" "$@"\n`, { mode: 0o755 });
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
  vi.stubEnv('CHROMIUM_BIN', '');

  expect(await findWorkingBrowser()).toBe(join(folder, 'chromium'));
});
