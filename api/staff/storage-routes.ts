import * as z from 'zod/mini';
import { readBackupStatus } from '../backups/status';
import type { StorageView } from '#contract/panel-storage';
import { conflict } from '../enquiries/edits';
import { confirmShortening, findShortening, handledDaysInForce } from '../enquiries/handled-days';
import { readFields } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from './parts';
import { needs, needsRecentPassword } from './permissions';

const wholeNumber = z.int('Oczekiwano liczby całkowitej');
const seenSchema = z.object({ toDays: wholeNumber, dueNow: wholeNumber });

export function addStorageRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;

  router.get('/storage', needs('personal_data'), async (ctx) => {
    ctx.body = {
      lastBackupAt: (await readBackupStatus(config, database)).madeAt?.toISOString() ?? null,
      backsUpDaily: Boolean(config.backupDir),
      handledDays: await handledDaysInForce(parts),
      shortening: await findShortening(parts),
    } satisfies StorageView;
  });

  router.post('/retention/confirm', needs('personal_data'), needsRecentPassword, async (ctx) => {
    const seen = await readFields(ctx, seenSchema);
    const shortening = await findShortening(parts);
    if (shortening && (shortening.toDays !== seen.toDays || shortening.dueNow > seen.dueNow)) {
      throw conflict('Te liczby właśnie się zmieniły. Sprawdź je i potwierdź ponownie.');
    }
    if (shortening) await confirmShortening(parts, shortening, ctx.state.principal.username);
    ctx.status = 204;
  });
}
