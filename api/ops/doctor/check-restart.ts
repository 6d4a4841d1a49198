import { stat } from 'node:fs/promises';
import { findingsOn, type Finding } from '../../app/go-live/finding';
import { localAddress, type Config } from '#platform/config/config';
import { SECOND } from '#platform/time';

/** Every other finding is about the settings in the file, which a server reads only as it starts. */
export async function checkRestart(config: Config): Promise<Finding[]> {
  const signal = AbortSignal.timeout(5 * SECOND);
  const [file, answer] = await Promise.all([
    stat('.env').catch(() => undefined),
    fetch(`http://${localAddress(config)}/healthz`, { method: 'HEAD', signal }).catch(
      () => undefined,
    ),
  ]);
  // The header is rounded down to a second.
  const startedAt = Date.parse(answer?.headers.get('Last-Modified') ?? '') + SECOND;
  return file && file.mtimeMs > startedAt
    ? [
        findingsOn('Settings')(
          'warn',
          '.env has changed since the server started. Run setup again, or restart it.',
        ),
      ]
    : [];
}
