import type { Context } from 'koa';
import * as z from 'zod/mini';
import { parseJsonFields } from './parse-fields';
import { readJsonBytes } from './read-body';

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

export const exportFormat = z._default(oneOf(['csv', 'json']), 'csv');

export async function readFields<Output>(
  ctx: Context,
  schema: z.ZodMiniType<Output>,
): Promise<Output> {
  return parseJsonFields(schema, await readJsonBytes(ctx));
}
