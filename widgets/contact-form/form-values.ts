import {
  CONTACT_FIELDS,
  FIELDS,
  mapFields,
  TRAP_FIELD,
  type ContactField,
  type ContactValues,
} from '../../api/contract/contact-fields';
import { isService, SERVICES, type Service } from '../../api/contract/services';
import type { FormProps } from './form-props';

export type FormValues = ContactValues & { privacy: boolean };

/** What is sent: the fields, where an empty optional one may be null. */
export type Enquiry = Record<ContactField, string | null>;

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

/** The fields of `values` that differ from `base`. */
export function changedFields(values: ContactValues, base: ContactValues): Partial<ContactValues> {
  const names = CONTACT_FIELDS.filter((name) => values[name] !== base[name]);
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

function readField(form: HTMLFormElement, name: string): string {
  return (form.elements.namedItem(name) as HTMLInputElement | null)?.value ?? '';
}

/** What the controls hold now, whether or not React saw it being typed. */
export function readValues(form: HTMLFormElement): FormValues {
  // The server's markup leaves the consent box unnamed, so that a native post does not send it.
  const privacy = !!form.querySelector('[type=checkbox]:checked');
  return { ...mapFields((name) => readField(form, name)), privacy };
}

export function readTrap(form: HTMLFormElement): { [TRAP_FIELD]?: string } {
  const value = readField(form, TRAP_FIELD);
  return value ? { [TRAP_FIELD]: value } : {};
}
