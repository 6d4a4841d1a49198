import type { RouterMiddleware } from '@koa/router';
import * as z from 'zod/mini';
import { writeAudit } from '../../audit/audit-log';
import { hasRecentPassword } from '../../auth/sessions';
import { findReceipt, receiptsCsv, toView } from '../../consent/receipts';
import { PROOF_PASSWORD_PATH } from '#contract/panel-session';
import { ApiError } from '#platform/http/api-error';
import { oneOf, parseFields, readFields, text } from '#platform/http/fields';
import { sendDownload } from '../download';
import type { StaffParts, StaffRouter, StaffState } from '../parts';
import { needs, needsRecentPassword } from '../permissions';
import { issueProof } from './proof/proof';
import { PROOF_PAGE, proofPage } from './proof/proof-page';
import { receiptsCsvPl } from './receipts-csv-pl';

const findSchema = z.object({ id: text(200) });
const exportSchema = z.object({
  origin: text(300),
  format: z._default(oneOf(['csv', 'csv-pl']), 'csv'),
});

/** A tab of its own has no dialog, so the panel asks for the password there and comes back. */
const askInPanel: RouterMiddleware<StaffState> = (ctx, next): unknown => {
  const isBrowser = ctx.accepts('json', 'html') === 'html';
  if (!isBrowser || hasRecentPassword(ctx.state.login.session)) return next();
  return ctx.redirect(`/panel${PROOF_PASSWORD_PATH}?${ctx.querystring}`);
};

export function addReceiptRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database } = parts;

  router.get('/receipts/sites', needs('personal_data'), async (ctx) => {
    ctx.body = { origins: await database.consentReceipts.distinct('origin') };
  });

  router.post('/receipts/find', needs('personal_data'), async (ctx) => {
    const { id } = await readFields(ctx, findSchema);
    const receipt = await findReceipt(database, id);
    ctx.body = { receipt: receipt && toView(receipt) };
  });

  // A page of its own, which a link opens in a new tab.
  router.get(
    '/receipts/proof',
    needs('personal_data'),
    askInPanel,
    needsRecentPassword,
    async (ctx) => {
      const { id } = parseFields(findSchema, ctx.query);
      const proof = await issueProof(parts, id, ctx.state.principal.username);
      if (!proof) throw new ApiError('not_found', { message: 'Nie ma takiego potwierdzenia.' });
      const { brand } = parts.config;
      ctx.set('Content-Security-Policy', `${PROOF_PAGE.policy(brand)}; frame-ancestors 'none'`);
      ctx.type = 'html';
      ctx.body = proofPage(proof, brand);
    },
  );

  router.post('/receipts/export', needs('personal_data'), needsRecentPassword, async (ctx) => {
    const { origin, format } = await readFields(ctx, exportSchema);
    const count = await database.consentReceipts.countDocuments({ origin });
    await writeAudit(database, {
      action: 'export_receipts',
      actor: ctx.state.principal.username,
      count,
    });
    const write = format === 'csv' ? receiptsCsv : receiptsCsvPl;
    sendDownload(parts, ctx, 'potwierdzenia-zgod', format, write(database, origin));
  });
}
