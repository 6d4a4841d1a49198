import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useId, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { toLanguage } from '#contract/language';
import { CONTACT_PATHS, PRIVACY_PATHS } from '#contract/site-paths';
import { apiUrl } from '../runtime/api';
import { useWidgetRoot } from '../runtime/use-widget-root';
import { Fields } from './fields';
import type { FormProps } from './form-props';
import {
  formSchema,
  offeredServices,
  unknownServices,
  type ContactFormState,
  type FormValues,
} from './form-values';
import { OutcomeNote, type Outcome } from './outcome-note';
import { contactPath, failedAttempt } from './send-contact';
import { takeOver } from './take-over';
import { formTexts } from './texts';
import { useDraft } from './use-draft';
import { useSubmit } from './use-submit';
import { useWidgetConfig } from './use-widget-config';
import css from './contact-form.css?inline';

/** A form starts afresh for another person or reference, and the last one's draft stays theirs. */
export function ContactForm(props: FormProps): ReactElement {
  const [email, reference] = [props.email || '', props.reference || ''];
  const [owner, setOwner] = useState({ email, reference, key: 0 });
  const isSame = email === owner.email && reference === owner.reference;
  // A prefill that arrives late only names the person who is already writing.
  const isLate = [email, ''].includes(owner.email) && [reference, ''].includes(owner.reference);
  const key = isLate ? owner.key : owner.key + 1;
  if (!isSame) setOwner({ email, reference, key });
  return <Form key={key} {...props} />;
}

function Form(props: FormProps): ReactElement {
  const { api, campaign, reference, host } = props;
  const lang = toLanguage(props.lang);
  const texts = useMemo(() => formTexts(lang, props.texts), [lang, props.texts]);
  const root = useWidgetRoot<HTMLFormElement>(css, props.theme);
  const ownId = useId();
  const formId = host?.formId ?? ownId;
  const [outcome, setOutcome] = useState<Outcome | undefined>(host?.nativePost);
  const config = useWidgetConfig(api, lang, host?.config, outcome);

  const [start] = useState(() => takeOver(props));
  const schema = useMemo(
    () => formSchema(lang, texts.consentRequired),
    [lang, texts.consentRequired],
  );
  const form: ContactFormState = useForm({
    defaultValues: start.values,
    resolver: zodResolver(schema),
  });
  const draft = useDraft(form, root, props, () => setOutcome(undefined));
  const { submit, sending } = useSubmit({ form, draft, props, lang, texts, setOutcome });

  // An error that is on show is worded again.
  useEffect(() => {
    const names = Object.keys(form.getValues()) as (keyof FormValues)[];
    const faulty = names.filter((name) => form.getFieldState(name).invalid);
    if (faulty.length) void form.trigger(faulty);
  }, [form, schema]);

  const unknown = unknownServices(props).join();
  useEffect(() => {
    if (unknown) console.warn(`Reduta: unknown services: ${unknown}`);
  }, [unknown]);

  // Until then the browser validates and posts the form by itself.
  const [hydrated, setHydrated] = useState(false);
  useLayoutEffect(() => {
    setHydrated(true);
    start.restoreFocus?.();
  }, [start]);

  // A native post lands on the top of the form; a click leaves the visitor at the button.
  const posted = outcome === host?.nativePost ? host?.nativePost : undefined;
  const note = outcome && (
    <OutcomeNote
      {...{ outcome, lang, texts, config }}
      contactUrl={apiUrl(api, CONTACT_PATHS[lang])}
    />
  );
  const controller = config?.name ?? `${texts.siteOwner} ${api.replace(/^https?:\/\//, '')}`;
  const attempt = failedAttempt(props);
  const label = sending ? texts.submitting : texts.submit;

  return (
    <form
      ref={root}
      id={formId}
      // Our own pages supply a background; on any other, the text needs one that it can be read on.
      className={`reduta-theme rdw rdw-form${host ? '' : ' rdw-form-card'}`}
      part="form"
      lang={lang}
      data-theme={props.theme}
      data-ready={hydrated ? '' : undefined}
      method="post"
      action={`${apiUrl(api, contactPath({ ...host?.query, page: host?.page, campaign, reference, lang, attempt }))}#${formId}`}
      noValidate={hydrated}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <div className="rdw-grid">
        {posted && note}
        <Fields
          {...{ form, formId, lang, texts, hydrated }}
          services={offeredServices(props)}
          policyUrl={config?.policyUrl ?? apiUrl(api, PRIVACY_PATHS[lang])}
          postErrors={
            posted?.sent === false && !form.formState.submitCount ? posted.errors : undefined
          }
        />
        <div className="rdw-wide">
          <button
            id={`${formId}-submit`}
            type="submit"
            className="rdw-button rdw-submit"
            part="button"
            disabled={sending}
            onClick={(event) => {
              // A frame that is sandboxed without allow-forms never fires `submit`.
              if (window === top || !root.current) return;
              event.preventDefault();
              submit(root.current);
            }}
          >
            {sending && <span className="rdw-spinner" />}
            <span key={label}>{label}</span>
          </button>
        </div>
        {!posted && note}
        <p key={controller} className="rdw-notice rdw-wide" part="notice">
          {`${texts.controller} ${controller.replace(/\.$/, '')}. ${texts.notice}`}
        </p>
      </div>
    </form>
  );
}
