import * as z from 'zod/mini';
import { writeAudit } from '../../audit/audit-log';
import { countReceipts, findReceipt, listReceiptSites, receiptsCsv } from '../../consent/receipts';
import { oneOf, readFields, text } from '../../platform/http/fields';
import { sendDownload } from '../download';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';
import { receiptsCsvPl } from './receipts-csv-pl';

const findSchema = z.object({ id: text(200) });
const exportSchema = z.object({
  origin: text(300),
  format: z._default(oneOf(['csv', 'csv-pl']), 'csv'),
});

export function addReceiptRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database } = parts;

  router.get('/receipts/sites', needs('personal_data'), async (ctx) => {
    ctx.body = { origins: await listReceiptSites(database) };
  });

  router.post('/receipts/find', needs('personal_data'), async (ctx) => {
    const { id } = await readFields(ctx, findSchema);
    ctx.body = { receipt: await findReceipt(database, id) };
  });

  router.post('/receipts/export', needs('personal_data'), async (ctx) => {
    const { origin, format } = await readFields(ctx, exportSchema);
    const count = await countReceipts(database, origin);
    await writeAudit(database, {
      action: 'export_receipts',
      actor: ctx.state.principal.username,
      count,
    });
    const write = format === 'csv' ? receiptsCsv : receiptsCsvPl;
    sendDownload(parts, ctx, 'potwierdzenia-zgod', format, write(database, origin));
  });
}
