import type { UseFormReturn } from 'react-hook-form';
import * as z from 'zod/mini';
import {
  FIELDS,
  mapFields,
  TRAP_FIELD,
  type Contact,
  type ContactValues,
} from '#contract/contact-fields';
import { fieldSchemas } from '#contract/contact-schema';
import type { Language } from '#contract/language';
import { isService, SERVICES, type Service } from '#contract/services';
import { controlOf, readFields } from '../draft/draft';
import type { FormProps } from './form-props';

export type FormValues = ContactValues & { privacy: boolean };

/** The values once they are cleaned and checked. */
export type Enquiry = Contact & { privacy: true };

export type ContactFormState = UseFormReturn<FormValues, unknown, Enquiry>;

/** The schema that the API uses, with the consent box, which is never sent. */
export function formSchema(
  lang: Language,
  consentRequired: string,
): z.ZodMiniType<Enquiry, FormValues> {
  const privacy = z.literal(true, consentRequired);
  const schema: z.ZodMiniType = z.object({ ...fieldSchemas(lang), privacy });
  return schema as z.ZodMiniType<Enquiry, FormValues>;
}

const serviceWords = ({ services }: FormProps): string[] =>
  asText(services)
    .toLowerCase()
    .match(/[\p{L}\d-]+/gu) ?? [];

/** JSX such as `email={user && user.email}` passes `false`. */
const asText = (value?: string | string[] | false | null): string => String(value || '');

/** The services that the form offers, in the page's order. A list with no known one narrows nothing. */
export function offeredServices(props: FormProps): readonly Service[] {
  const named = serviceWords(props).filter(isService);
  return named.length ? [...new Set(named)] : SERVICES;
}

export const unknownServices = (props: FormProps): string[] =>
  serviceWords(props).filter((word) => !isService(word));

/** What the form holds before the visitor has typed anything. */
export function givenValues(props: FormProps): ContactValues {
  const words = serviceWords(props);
  const wanted =
    words.length === 1 && isService(words[0])
      ? words[0]
      : asText(props.service).trim().toLowerCase();
  return {
    // As the control will hold it, so that an untouched field can be recognised.
    ...mapFields((name) =>
      asText(props[name]).replace(/\r\n?|\n/g, FIELDS[name].kind === 'text' ? '\n' : ' '),
    ),
    service: offeredServices(props).find((service) => service === wanted) ?? '',
  };
}

/** What the controls hold now, whether or not React saw it being typed. */
export function readValues(form: HTMLFormElement): FormValues {
  // The server's markup leaves the consent box unnamed, so that a native post does not send it.
  const privacy = !!form.querySelector('[type=checkbox]:checked');
  return { ...readFields(form), privacy };
}

export function readTrap(form: HTMLFormElement): { [TRAP_FIELD]?: string } {
  const value = controlOf(form, TRAP_FIELD)?.value;
  return value ? { [TRAP_FIELD]: value } : {};
}
