import type { ReactElement } from 'react';
import {
  TRAP_FIELD,
  type ContactErrors,
  type ContactField,
} from '../../api/contract/contact-fields';
import type { Language } from '../../api/contract/language';
import { SERVICE_LABELS, SERVICES } from '../../api/contract/services';
import { errorAttributes, Field, FieldError } from './field';
import { TEXTS } from './texts';
import type { ContactFormState } from './use-contact-form';

interface Props {
  form: ContactFormState;
  formId: string;
  lang: Language;
  policyUrl: string;
  hydrated: boolean;
  /** From a native post; they stand until the form validates by itself. */
  postErrors?: ContactErrors;
}

export function Fields(props: Props): ReactElement {
  const { form, formId, lang, policyUrl, hydrated, postErrors } = props;
  const texts = TEXTS[lang];
  const { errors, defaultValues } = form.formState;

  const state = (name: ContactField) => ({
    id: `${formId}-${name}`,
    error: errors[name]?.message ?? postErrors?.[name],
  });
  const field = (name: ContactField) => ({ ...state(name), label: texts[name] });
  const control = (name: ContactField) => ({
    ...form.register(name),
    ...errorAttributes(state(name)),
    className: 'rdw-control',
    part: 'control',
    defaultValue: defaultValues?.[name],
  });
  const privacy = { id: `${formId}-privacy`, error: errors.privacy?.message };

  return (
    <>
      <Field {...field('firstName')}>
        <input type="text" autoComplete="given-name" required {...control('firstName')} />
      </Field>
      <Field {...field('lastName')}>
        <input type="text" autoComplete="family-name" required {...control('lastName')} />
      </Field>
      <Field {...field('email')}>
        {/* Not type="email": Chromium rewrites żółw.pl to punycode and refuses żaneta@. */}
        <input
          type="text"
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          required
          {...control('email')}
        />
      </Field>
      <Field {...field('company')} hint={texts.optional}>
        <input type="text" autoComplete="organization" {...control('company')} />
      </Field>
      <Field {...field('service')} hint={texts.optional} wide>
        <div className="rdw-select">
          <select {...control('service')}>
            <option value="">{texts.chooseService}</option>
            {SERVICES.map((service) => (
              <option key={service} value={service}>
                {SERVICE_LABELS[lang][service]}
              </option>
            ))}
          </select>
        </div>
      </Field>
      <Field {...field('message')} wide>
        <textarea rows={4} required {...control('message')} />
      </Field>
      <div className="rdw-trap" aria-hidden="true">
        <label>
          {texts.trap}
          <input type="text" name={TRAP_FIELD} tabIndex={-1} autoComplete="off" />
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
