import * as z from 'zod/mini';
import { OperatorError } from '#platform/operator-error';

export type Fault = [path: PropertyKey[], message: string];

const MAX_FAULTS = 20;
/** The name of an unknown field may be as long as the whole input. */
const MAX_FIELD_LENGTH = 80;

export class BannerConfigError extends OperatorError {
  readonly faults: Fault[];
  /** The first fault of each field, by its path, such as `services[2].name`. */
  readonly errors: Record<string, string>;

  constructor(faults: Fault[]) {
    const first = new Map<string, Fault>();
    for (const fault of faults) {
      const field = z.core.toDotPath(fault[0]).slice(0, MAX_FIELD_LENGTH) || 'config';
      if (!first.has(field)) first.set(field, fault);
      if (first.size === MAX_FAULTS) break;
    }
    const errors = [...first].map(([field, [, message]]) => [field, message] as const);
    const lines = errors.map(([field, message]) => `  ${field}: ${message}`);
    super(['The configuration was refused, and nothing was published.', ...lines].join('\n'));
    this.faults = [...first.values()];
    this.errors = Object.fromEntries(errors);
  }
}
