import type { Middleware } from 'koa';
import * as z from 'zod/mini';
import { TOAST_VARIANTS, type ToastCount } from '#contract/browser-api';
import { PARTNER_HEALTH_DAYS } from '#contract/panel-partners';
import { TOAST_COUNT_MONTHS } from '#contract/retention';
import type { OriginGate } from '#platform/http/caller';
import { readFields } from '#platform/http/fields';
import { enforceLimit, visitorLimiter } from '#platform/limits/visitor-limits';
import type { Platform } from '#platform/platform';
import { addMonths, warsawDay } from '#platform/time';
import { addDays } from '#platform/warsaw-days';
import type { PartnerCollections } from './collections';

const countSchema: z.ZodMiniType<ToastCount> = z.object({
  variant: z.enum(TOAST_VARIANTS, `Expected ${TOAST_VARIANTS.join(' or ')}`),
});

export function toastsRoute(parts: Platform<PartnerCollections>, gate: OriginGate): Middleware {
  const { database } = parts;
  const limiter = visitorLimiter(parts, 'toasts');

  return async (ctx) => {
    const { variant } = await readFields(ctx, countSchema);
    await database.withinDeadline(async () => {
      const caller = await gate(ctx);
      await enforceLimit(limiter, ctx, caller);
      const day = warsawDay(new Date());
      const expiresAt = addMonths(new Date(day), TOAST_COUNT_MONTHS);
      await database.toastCounts.updateOne(
        { _id: `${day} ${caller.origin} ${variant}` },
        { $inc: { count: 1 }, $setOnInsert: { day, ...caller, variant, expiresAt } },
        { upsert: true },
      );
    });
    ctx.status = 204;
  };
}

/** By partner; null stands for our own site. */
export async function countErrorToasts({
  toastCounts,
}: PartnerCollections): Promise<Map<string | null, number>> {
  const firstDay = addDays(warsawDay(new Date()), 1 - PARTNER_HEALTH_DAYS);
  const sums = await toastCounts
    .aggregate<{ _id: string | null; count: number }>([
      // An id begins with its day.
      { $match: { _id: { $gte: firstDay }, variant: 'destructive' } },
      { $group: { _id: '$partner', count: { $sum: '$count' } } },
    ])
    .toArray();
  return new Map(sums.map(({ _id, count }) => [_id, count]));
}
