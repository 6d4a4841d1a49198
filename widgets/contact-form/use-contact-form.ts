import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import {
  CONTACT_FIELDS,
  type ContactErrors,
  type ContactField,
  type ContactValues,
} from '../../api/contract/contact-fields';
import type { Language } from '../../api/contract/language';
import { placeOf, readDraft, updateDraft, type Draft } from './draft';
import type { FormProps } from './form-props';
import {
  changedFields,
  givenValues,
  readValues,
  type Enquiry,
  type FormValues,
} from './form-values';
import { mergeValues } from './merge-values';
import { takeOver } from './take-over';
import { validate } from './validate';

export type ContactFormState = UseFormReturn<FormValues, unknown, Enquiry>;

export interface FormControl {
  form: ContactFormState;
  /** Stores what the visitor has changed, with anything else that the draft should hold. */
  saveDraft: (change?: Draft) => void;
  currentDraft: () => Draft;
  /** Empties the form, down to what the page has prefilled. */
  clear: () => void;
}

interface Seen {
  given: ContactValues;
  prefill?: object;
  element?: HTMLFormElement;
  place?: string;
  draftId?: string;
}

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

/** The form's values and errors, from wherever they come: prefilled, typed early, posted or kept. */
export function useContactForm(
  props: FormProps,
  lang: Language,
  consentRequired: string,
  root: RefObject<HTMLFormElement | null>,
): FormControl {
  const { host, preview } = props;
  const [start] = useState(() => {
    const refused = host?.nativePost?.sent === false ? host.nativePost : undefined;
    const taken = takeOver(host?.formId);
    // A browser posts the form only with its required box ticked.
    const posted = refused && { ...refused.values, privacy: true };
    return { taken, values: taken?.values ?? posted ?? { ...givenValues(props), privacy: false } };
  });
  const form: ContactFormState = useForm({
    defaultValues: start.values,
    resolver: validate(lang, consentRequired),
  });
  const { setValue, trigger, getFieldState } = form;

  /** As of the last render. A preview has no draft, and so no `draftId`. */
  const seen = useRef<Seen>({ given: givenValues(props) });

  function saveDraft(change?: Draft): void {
    const { draftId, given, element } = seen.current;
    // A form that has left the page must not overwrite what its successor holds.
    const typed = element?.isConnected && { values: changedFields(readValues(element), given) };
    if (draftId) updateDraft(draftId, { ...typed, ...change });
  }

  // After every render, because any prop may be a prefill.
  useLayoutEffect(() => {
    const element = root.current;
    if (!element?.isConnected) return;
    const before = seen.current;
    const isNew = !before.element;
    // The page's address may change around a form that stays, and its draft stays the same.
    const place = before.place ?? placeOf(element, props);
    // A form that is prefilled for another person must not show the last one's text.
    const draftId = preview ? undefined : [place, props.email, props.reference].join(' ').trim();
    seen.current = { given: givenValues(props), prefill: host?.prefill, element, place, draftId };

    const hasOtherDraft = draftId && draftId !== before.draftId && !host?.nativePost?.sent;
    const current = readValues(element);
    const wanted = mergeValues({
      props,
      typed: changedFields(current, before.given),
      kept: hasOtherDraft ? readDraft(draftId).values : undefined,
      isPreselected: seen.current.given.service !== before.given.service,
      added: host?.prefill === before.prefill ? undefined : host?.prefill,
    });
    const changes = Object.entries(changedFields(wanted, current));
    for (const [name, value] of changes) setValue(name as ContactField, value);
    if (before.draftId && before.draftId !== draftId)
      updateDraft(before.draftId, { values: undefined });
    if (changes.length || draftId !== before.draftId) saveDraft();
    if (isNew) start.taken?.restoreFocus();
  });

  // An error that is on show is worded again.
  useEffect(() => {
    const faulty = [...CONTACT_FIELDS, 'privacy' as const].filter(
      (name) => getFieldState(name).error,
    );
    if (faulty.length) void trigger(faulty);
  }, [lang, consentRequired, trigger, getFieldState]);

  return {
    form,
    saveDraft,
    currentDraft: () => (seen.current.draftId ? readDraft(seen.current.draftId) : {}),
    clear() {
      // reset() spares a box with the `checked` attribute, which page-recording scripts write.
      setValue('privacy', false);
      form.reset({ ...seen.current.given, privacy: false });
    },
  };
}
