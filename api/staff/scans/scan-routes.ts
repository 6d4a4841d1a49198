import * as z from 'zod/mini';
import { LANGUAGES } from '#contract/language';
import type { PartnerDocument } from '../../partners/collections';
import { isAmong } from '../../partners/origins';
import { ApiError } from '#platform/http/api-error';
import { oneOf, parseFields, readFields, text } from '#platform/http/fields';
import { fromNow, warsawDay } from '#platform/time';
import { hostOf, readPageAddress } from '../../scan/addresses';
import { cancelScan, queueScan, WEEK } from '../../scan/jobs/queue';
import { findReport } from '../../scan/jobs/results';
import { hasBrowser } from '../../scan/jobs/worker';
import { REPORT_PAGE, reportAsHtml } from '../../scan/report/as-html';
import { reportAsJson } from '../../scan/report/as-json';
import { partnerCalled, partnerSchema } from '../named-partner';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';
import { addToDraft } from './found-services';
import { scansView } from './scans-view';

const startSchema = z.extend(partnerSchema, { url: text(2000) });
const weeklySchema = z.extend(partnerSchema, { url: z.nullable(text(2000)) });
const reportSchema = z.object({
  lang: z._default(oneOf(LANGUAGES), 'pl'),
  download: z.optional(oneOf(['html', 'json'])),
});

const noSuchReport = () => new ApiError('not_found', { message: 'Nie ma takiego raportu.' });

function readPartnerUrl({ origins }: PartnerDocument, typed: string): string {
  const url = readPageAddress(typed);
  if (url && isAmong(origins, url.origin)) return url.href;
  const fault = url
    ? `Skanujemy tylko zarejestrowane adresy partnera: ${origins.join(', ')}.`
    : 'Podaj adres strony, na przykład https://www.sklep.example.';
  throw new ApiError('invalid', { errors: { url: fault } });
}

export function addScanRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;

  router.get('/scans', needs('partners'), async (ctx) => {
    const partner = await partnerCalled(database, parseFields(partnerSchema, ctx.query).partner);
    ctx.body = await scansView(parts, partner, ctx.state.principal.username);
  });

  router.post('/scans', needs('partners'), async (ctx) => {
    const fields = await readFields(ctx, startSchema);
    const partner = await partnerCalled(database, fields.partner);
    const url = readPartnerUrl(partner, fields.url);
    if (!(await hasBrowser(config, database))) {
      throw new ApiError('conflict', {
        message: 'Na serwerze nie ma przeglądarki, więc skan nie ruszy.',
      });
    }
    if (!(await queueScan(database, { partnerId: partner._id, url, weekly: false }))) {
      throw new ApiError('conflict', { message: 'Skan tej witryny już trwa.' });
    }
    await parts.audit({
      action: 'start_scan',
      actor: ctx.state.principal.username,
      count: 1,
      subject: partner.name,
    });
    ctx.status = 204;
  });

  router.put('/scans/weekly', needs('partners'), async (ctx) => {
    const fields = await readFields(ctx, weeklySchema);
    const partner = await partnerCalled(database, fields.partner);
    const { _id, name: subject } = partner;
    const { username } = ctx.state.principal;
    if (fields.url === null) {
      await database.recordDeletions('scan_schedules', [_id]);
      await database.scanSchedules.deleteOne({ _id });
    } else {
      const schedule = {
        url: readPartnerUrl(partner, fields.url),
        username,
        nextAt: fromNow(WEEK),
      };
      await database.scanSchedules.replaceOne({ _id }, schedule, { upsert: true });
    }
    const action = fields.url === null ? 'end_weekly_scan' : 'start_weekly_scan';
    await parts.audit({ action, actor: username, count: 1, subject });
    ctx.status = 204;
  });

  router.delete('/scans/:id', needs('partners'), async (ctx) => {
    await cancelScan(database, ctx.params.id ?? '');
    ctx.status = 204;
  });

  // A page of its own, which a link opens in a new tab or saves.
  router.get('/scans/:id/report', needs('partners'), async (ctx) => {
    const { lang, download } = parseFields(reportSchema, ctx.query);
    const report = await findReport(database, ctx.params.id ?? '');
    if (!report) throw noSuchReport();
    const day = warsawDay(new Date(report.startedAt));
    if (download) ctx.attachment(`${hostOf(report.url)}-${day}-${lang}.${download}`);
    ctx.set(
      'Content-Security-Policy',
      `${REPORT_PAGE.policy(config.brand)}; frame-ancestors 'none'`,
    );
    ctx.type = download ?? 'html';
    ctx.body =
      download === 'json' ? reportAsJson(report, lang) : reportAsHtml(report, lang, config.brand);
  });

  router.post('/scans/:id/add-services', needs('partners'), async (ctx) => {
    const scan = await database.scans.findOne(
      { _id: ctx.params.id },
      { projection: { report: 0 } },
    );
    if (!scan?.summary) throw noSuchReport();
    if (!(await addToDraft(database, scan.partnerId, scan.summary.services)))
      throw new ApiError('conflict');
    ctx.status = 204;
  });
}
