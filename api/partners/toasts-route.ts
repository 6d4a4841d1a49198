import type { Middleware } from 'koa';
import * as z from 'zod/mini';
import type { AppParts } from '../platform/platform';
import { TOAST_COUNT_MONTHS } from '../contract/retention';
import { TOAST_VARIANTS, type ToastCount } from '../contract/toast';
import { parseJsonFields } from '../platform/http/parse-fields';
import { readJsonBytes } from '../platform/http/read-body';
import { enforceLimit, visitorLimiter } from '../platform/limits/visitor-limits';
import type { OriginGate } from './origin-gate';
import { addMonths, warsawDay } from '../platform/time';

const countSchema: z.ZodMiniType<ToastCount> = z.object({
  variant: z.enum(TOAST_VARIANTS, `Expected ${TOAST_VARIANTS.join(' or ')}`),
});

export function toastsRoute(parts: AppParts, gate: OriginGate): Middleware {
  const { database } = parts;
  const limiter = visitorLimiter(parts, 'toasts');

  return async (ctx) => {
    const body = await readJsonBytes(ctx);
    await database.promptly(async () => {
      const caller = await gate(ctx);
      const { variant } = parseJsonFields(countSchema, body);
      await enforceLimit(limiter, ctx);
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
