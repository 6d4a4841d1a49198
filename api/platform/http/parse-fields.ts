import type * as z from 'zod/mini';
import { ApiError } from './api-error';
import { parseJson } from './read-body';

/** The parsed input, or else a 400 with the first error of each field. */
export function parseFields<Output>(schema: z.ZodMiniType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const errors: Record<string, string> = {};
  for (const { path, message } of result.error.issues) errors[path.join('.')] ??= message;
  throw new ApiError('invalid', { errors });
}

export function parseJsonFields<Output>(schema: z.ZodMiniType<Output>, bytes: Buffer): Output {
  return parseJson(bytes, (body) => parseFields(schema, body));
}
