import type { Resolver } from 'react-hook-form';
import type { Language } from '../../api/contract/language';
import type { Enquiry, FormValues } from './form-values';
import type * as Schema from './schema-resolver';

/** On a stalled connection, sending must not wait for the schema. */
const SCHEMA_PATIENCE_MS = 3000;

let schema: Promise<typeof Schema | undefined> | undefined;

/** zod is a quarter of the form's bytes, so it loads only once someone starts filling it in. */
export function loadSchema(): Promise<typeof Schema | undefined> {
  schema ??= import('./schema-resolver').catch(() => undefined);
  return schema;
}

/** Without the schema, as in a tab older than a deploy, the fields are left to the server. */
export function validate(
  lang: Language,
  consentRequired: string,
): Resolver<FormValues, unknown, Enquiry> {
  return async (values) => {
    const { privacy, ...typed } = values;
    const loaded = await Promise.race([
      loadSchema(),
      new Promise<undefined>((resolve) => setTimeout(resolve, SCHEMA_PATIENCE_MS)),
    ]);
    const result = loaded?.resolve(values, lang);
    if (privacy) return result ?? { values: typed, errors: {} };
    const refusal = { type: 'required', message: consentRequired };
    return { values: {}, errors: { ...result?.errors, privacy: refusal } };
  };
}
