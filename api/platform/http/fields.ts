import type { Context } from 'koa';
import * as z from 'zod/mini';
import { ApiError } from './api-error';
import { readJson } from './read-body';

/** The parsed input, or else a 400 with the first error of each field. */
export function parseFields<Output>(schema: z.ZodMiniType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const errors: Record<string, string> = {};
  for (const { path, message } of result.error.issues) errors[path.join('.')] ??= message;
  throw new ApiError('invalid', { errors });
}

// Whatever reaches a query has passed through these, so it is never an operator object.

export function text(maxLength: number): z.ZodMiniString<string> {
  return z
    .string('Oczekiwano tekstu')
    .check(z.maxLength(maxLength, `Najwyżej ${maxLength} znaków`));
}

export function oneOf<const Values extends readonly string[]>(
  values: Values,
): z.ZodMiniType<Values[number]> {
  return z.enum(values, `Dozwolone wartości: ${values.join(', ')}`);
}

export function readFields<Output>(ctx: Context, schema: z.ZodMiniType<Output>): Promise<Output> {
  return readJson(ctx, (body) => parseFields(schema, body));
}
