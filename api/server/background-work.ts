import type { AppParts } from '../app-parts';
import { applyHandledDays } from '../messages/expiry';
import { repeat, type Repeating } from '../support/repeat';
import { HOUR, SECOND } from '../support/time';

export function startBackgroundWork({
  config,
  database,
  log,
}: Pick<AppParts, 'config' | 'database' | 'log'>): Repeating {
  const upkeep = repeat(async () => {
    try {
      await database.ready();
      await applyHandledDays(database, config.retentionHandledDays);
      return HOUR;
    } catch (err) {
      log.warn({ err }, 'upkeep failed');
      return 5 * SECOND;
    }
  });
  return { wake: () => undefined, stop: () => upkeep.stop() };
}
