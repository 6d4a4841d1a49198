import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import type { Resolver } from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { contactSchema } from '../../api/contract/contact-schema';
import type { Language } from '../../api/contract/language';
import type { Enquiry, FormValues } from './form-values';

type FormResolver = Resolver<FormValues, unknown, Enquiry>;

const resolvers: Partial<Record<Language, FormResolver>> = {};

/** Checks and cleans the fields with the schema that the API uses. It drops `privacy`. */
export function schemaResolver(lang: Language): FormResolver {
  resolvers[lang] ??= standardSchemaResolver(
    contactSchema(lang) as ZodMiniType as ZodMiniType<Enquiry, FormValues>,
  );
  return resolvers[lang];
}
