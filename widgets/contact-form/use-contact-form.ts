import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { CONTACT_FIELDS, type ContactErrors } from '../../api/contract/contact-fields';
import type { Language } from '../../api/contract/language';
import type { Draft } from './draft';
import type { FormProps } from './form-props';
import { emptyValues, type Enquiry, type FormValues } from './form-values';
import { takeOver } from './take-over';
import { validate } from './validate';

export type ContactFormState = UseFormReturn<FormValues, unknown, Enquiry>;

/** Shows the server's objections at their fields. */
export function showFieldErrors(
  setError: ContactFormState['setError'],
  errors: ContactErrors | undefined,
): void {
  const fields = CONTACT_FIELDS.filter((name) => typeof errors?.[name] === 'string');
  for (const name of fields) {
    setError(name, { message: errors?.[name] }, { shouldFocus: name === fields[0] });
  }
}

/** The form's values and errors, from wherever they start: empty, typed early, posted or kept. */
export function useContactForm(
  { host, service }: FormProps,
  lang: Language,
  draft: Draft,
): ContactFormState {
  const [start] = useState(() => {
    const refused = host?.nativePost?.sent === false ? host.nativePost : undefined;
    const taken = takeOver(host?.formId);
    // A browser posts the form only with its required box ticked.
    const posted = refused && { ...refused.values, privacy: true };
    return { taken, values: taken?.values ?? posted ?? draft.values ?? emptyValues(service) };
  });
  const form: ContactFormState = useForm({
    defaultValues: start.values,
    resolver: validate(lang),
  });
  const { getValues, setValue } = form;

  useLayoutEffect(() => {
    start.taken?.restoreFocus();
  }, [start]);

  const preselected = useRef(service);
  useEffect(() => {
    if (preselected.current !== service) setValue('service', emptyValues(service).service);
    preselected.current = service;
  }, [service, setValue]);

  const prefill = host?.prefill;
  useEffect(() => {
    for (const name of CONTACT_FIELDS) {
      const value = prefill?.[name];
      const typed = name === 'message' ? getValues(name).trimEnd() : '';
      if (value && !typed.includes(value.trimEnd()))
        setValue(name, typed ? `${typed}\n\n${value}` : value);
    }
  }, [prefill, getValues, setValue]);

  return form;
}
