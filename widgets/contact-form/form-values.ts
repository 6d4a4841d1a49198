import {
  CONTACT_FIELDS,
  TRAP_FIELD,
  type ContactField,
  type ContactValues,
} from '../../api/contract/contact-fields';
import { isService } from '../../api/contract/services';

export type FormValues = ContactValues & { privacy: boolean };

/** What is sent: the six fields, where an empty optional one may be null. */
export type Enquiry = Record<ContactField, string | null>;

export function emptyValues(service?: string): FormValues {
  const preselected = service?.trim().toLowerCase();
  return {
    firstName: '',
    lastName: '',
    email: '',
    company: '',
    service: isService(preselected) ? preselected : '',
    message: '',
    privacy: false,
  };
}

function readField(form: HTMLFormElement, name: string): string {
  return (form.elements.namedItem(name) as HTMLInputElement | null)?.value ?? '';
}

/** What the controls hold now, whether or not React saw it being typed. */
export function readValues(form: HTMLFormElement): FormValues {
  const values = emptyValues();
  for (const name of CONTACT_FIELDS) values[name] = readField(form, name);
  // The server's markup leaves the consent box unnamed, so that a native post does not send it.
  values.privacy = !!form.querySelector('[type=checkbox]:checked');
  return values;
}

export function readTrap(form: HTMLFormElement): { [TRAP_FIELD]?: string } {
  const value = readField(form, TRAP_FIELD);
  return value ? { [TRAP_FIELD]: value } : {};
}
