import type { ReactElement } from 'react';
import { CONTACT_FIELDS, FIELDS, TRAP_FIELD, type ContactErrors } from '#contract/contact-fields';
import type { Language } from '#contract/language';
import { SERVICE_LABELS, type Service } from '#contract/services';
import { AddressHint } from './address-hint';
import { Control, errorAttributes, Field, FieldError } from './field';
import type { ContactFormState } from './form-values';
import type { FormTexts } from './texts';

interface Props {
  form: ContactFormState;
  formId: string;
  lang: Language;
  texts: FormTexts;
  services: readonly Service[];
  policyUrl: string;
  hydrated: boolean;
  /** From a native post; they stand until the form validates by itself. */
  postErrors?: ContactErrors;
}

export function Fields(props: Props): ReactElement {
  const { form, formId, lang, texts, services, policyUrl, hydrated, postErrors } = props;

  const { errors, defaultValues } = form.formState;

  const fields = CONTACT_FIELDS.map((name) => {
    const { optional, wide } = FIELDS[name];
    const state = { id: `${formId}-${name}`, error: errors[name]?.message ?? postErrors?.[name] };
    const attributes = {
      ...form.register(name),
      ...errorAttributes(state),
      defaultValue: defaultValues?.[name],
    };
    return (
      <Field
        key={name}
        {...state}
        label={texts[name]}
        hint={optional ? texts.optional : undefined}
        wide={wide}
      >
        <Control field={FIELDS[name]} attributes={attributes}>
          <option value="">{texts.chooseService}</option>
          {services.map((service) => (
            <option key={service} value={service}>
              {SERVICE_LABELS[lang][service]}
            </option>
          ))}
        </Control>
        {name === 'email' && hydrated && <AddressHint form={form} question={texts.didYouMean} />}
      </Field>
    );
  });
  const privacy = { id: `${formId}-privacy`, error: errors.privacy?.message };

  return (
    <>
      {fields}
      <div className="rdw-trap" aria-hidden="true">
        <label>
          {texts.trap}
          <input type="text" name={TRAP_FIELD} tabIndex={-1} autoComplete="off" readOnly />
        </label>
      </div>
      <div className="rdw-consent rdw-wide" part="field">
        <input
          type="checkbox"
          part="checkbox"
          required
          defaultChecked={defaultValues?.privacy}
          {...form.register('privacy')}
          {...errorAttributes(privacy)}
          name={hydrated ? 'privacy' : undefined}
        />
        <label htmlFor={privacy.id}>
          <span>{texts.consent}</span>
          <a href={policyUrl} target="_blank" rel="noopener" title={texts.newTab} part="link">
            {texts.policy}
          </a>
          .
        </label>
        <FieldError {...privacy} />
      </div>
    </>
  );
}
