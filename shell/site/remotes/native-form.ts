import { CONTACT_FIELDS } from '../../../api/contract/contact-fields';
import { FORM_ID, type Prefill } from './form-island';

// The form's controls as plain DOM: their names are part of the public contract.

function control(name: string): HTMLInputElement | null {
  return document.querySelector(`#${FORM_ID} [name="${name}"]`);
}

export function readNativeForm(): Prefill {
  return Object.fromEntries(CONTACT_FIELDS.map((name) => [name, control(name)?.value ?? '']));
}

export function prefillNativeForm(values: Prefill): void {
  for (const [name, value] of Object.entries(values)) {
    const field = control(name);
    if (field) field.value = name === 'message' ? `${field.value}\n\n${value}`.trim() : value;
  }
}
