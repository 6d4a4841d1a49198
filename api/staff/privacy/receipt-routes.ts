import * as z from 'zod/mini';
import type { AppParts } from '../../platform/platform';
import { OPTIONAL_CATEGORIES } from '../../contract/consent';
import type { ReceiptView } from '../../contract/panel-privacy';
import { cleanLine } from '../../contract/typed-text';
import type { ConsentReceiptDocument } from '../../platform/db/documents';
import { writeAudit } from '../../audit/audit-log';
import { csvStream } from '../../platform/csv';
import { sendDownload } from '../download';
import { readFields, text } from '../../platform/http/fields';
import type { StaffRouter } from '../staff-router';

const CSV_COLUMNS = [
  ['id', 'origin', 'chosenAt', 'receivedAt'],
  ['necessary', ...OPTIONAL_CATEGORIES, 'revision', 'gpc'],
].flat();

const findSchema = z.object({ id: text(200) });
const exportSchema = z.object({ origin: text(300) });

function toView(receipt: ConsentReceiptDocument): ReceiptView {
  const { _id: id, origin, categories, revision, gpc } = receipt;
  const [chosenAt, receivedAt] = [receipt.timestamp.toISOString(), receipt.createdAt.toISOString()];
  return { id, origin, categories, revision, gpc, chosenAt, receivedAt };
}

export function addReceiptRoutes(router: StaffRouter, parts: AppParts): void {
  const { database } = parts;

  const receipts = database.consentReceipts;

  router.get('/receipts/sites', async (ctx) => {
    ctx.body = { origins: await receipts.distinct('origin') };
  });

  router.post('/receipts/find', async (ctx) => {
    const { id } = await readFields(ctx, findSchema);
    const receipt = await receipts.findOne({ _id: cleanLine(id) });
    ctx.body = { receipt: receipt && toView(receipt) };
  });

  router.post('/receipts/export', async (ctx) => {
    const { origin } = await readFields(ctx, exportSchema);
    const count = await receipts.countDocuments({ origin });
    await writeAudit(database, { action: 'export_receipts', actor: ctx.state.username, count });
    const rows = receipts
      .find({ origin }, { sort: { createdAt: -1 }, batchSize: 1000 })
      .map((receipt) => ({ ...toView(receipt), ...receipt.categories }));
    sendDownload(parts, ctx, 'potwierdzenia-zgod', 'csv', csvStream(rows, CSV_COLUMNS));
  });
}
