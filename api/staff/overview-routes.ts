import * as z from 'zod/mini';
import { findAlarms } from '../alarms/alarms';
import type { AlarmsView } from '#contract/alarms';
import type { GoLiveView } from '#contract/go-live';
import { DEFAULT_OVERVIEW_WEEKS, OVERVIEW_WEEKS, type Overview } from '#contract/panel-overview';
import { consentFigures } from '../figures/consent-figures';
import { enquiryFigures } from '../figures/enquiry-figures';
import { oneOf, parseFields } from '#platform/http/fields';
import { warsawDay } from '#platform/time';
import { addDays, mondayOf } from '#platform/warsaw-days';
import type { StaffParts, StaffRouter } from './parts';
import { needs } from './permissions';

const periodSchema = z.object({ weeks: z._default(oneOf(OVERVIEW_WEEKS), DEFAULT_OVERVIEW_WEEKS) });

export function addOverviewRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database, alarmChecks } = parts;

  router.get('/alarms', needs('figures'), async (ctx) => {
    ctx.body = { alarms: await findAlarms(alarmChecks) } satisfies AlarmsView;
  });

  router.get('/go-live', needs('accounts'), async (ctx) => {
    ctx.body = { missing: await parts.missingForGoLive() } satisfies GoLiveView;
  });

  router.get('/overview', needs('figures'), async (ctx) => {
    const weeks = Number(parseFields(periodSchema, ctx.query).weeks);
    const firstMonday = addDays(mondayOf(warsawDay(new Date())), -7 * (weeks - 1));
    const mondays = Array.from({ length: weeks }, (_, week) => addDays(firstMonday, 7 * week));
    const [enquiries, consent] = await Promise.all([
      enquiryFigures(database, mondays),
      consentFigures(database, firstMonday),
    ]);
    ctx.body = { ...enquiries, consent } satisfies Overview;
  });
}
