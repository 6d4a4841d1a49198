import {
  mapFields,
  TRAP_FIELD,
  type ContactField,
  type ContactValues,
} from '../../api/contract/contact-fields';
import { isService } from '../../api/contract/services';

export type FormValues = ContactValues & { privacy: boolean };

/** What is sent: the fields, where an empty optional one may be null. */
export type Enquiry = Record<ContactField, string | null>;

export function emptyValues(service?: string): FormValues {
  const preselected = service?.trim().toLowerCase();
  return {
    ...mapFields(() => ''),
    service: isService(preselected) ? preselected : '',
    privacy: false,
  };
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
