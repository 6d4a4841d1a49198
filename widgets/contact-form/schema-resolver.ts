import type { ResolverResult } from 'react-hook-form';
import { contactSchema } from '../../api/contract/contact-schema';
import type { Language } from '../../api/contract/language';
import type { Enquiry, FormValues } from './form-values';

/** Checks and cleans the fields with the schema that the API uses. It drops `privacy`. */
export function resolve(values: FormValues, lang: Language): ResolverResult<FormValues, Enquiry> {
  const result = contactSchema(lang).safeParse(values);
  if (result.success) return { values: result.data as Enquiry, errors: {} };
  // Reversed, so that a field keeps its first fault.
  const faults = result.error.issues.reverse();
  const errors = faults.map(
    ({ path, code, message }) => [path[0], { type: code, message }] as const,
  );
  return { values: {}, errors: Object.fromEntries(errors) as object };
}
