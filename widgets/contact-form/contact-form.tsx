import { useEffect, useId, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { toLanguage } from '../../api/contract/language';
import { CONTACT_PATHS, PRIVACY_PATHS } from '../../api/contract/site-paths';
import { apiUrl } from '../runtime/api';
import { useWidgetRoot } from '../runtime/use-widget-root';
import { Fields } from './fields';
import type { FormProps } from './form-props';
import { offeredServices, unknownServices } from './form-values';
import { OutcomeNote } from './outcome-note';
import { contactPath, failedAttempt } from './send-contact';
import { formTexts } from './texts';
import { useContactForm } from './use-contact-form';
import { useSubmit, type Outcome } from './use-submit';
import { useWidgetConfig } from './use-widget-config';
import { loadSchema } from './validate';
import css from './contact-form.css?inline';

export function ContactForm(props: FormProps): ReactElement {
  const { api, campaign, reference, host } = props;
  const lang = toLanguage(props.lang);
  const texts = useMemo(() => formTexts(lang, props.texts), [lang, props.texts]);
  const root = useWidgetRoot<HTMLFormElement>(css, props.theme);
  const ownId = useId();
  const formId = host?.formId ?? ownId;
  const [outcome, setOutcome] = useState<Outcome | undefined>(host?.nativePost);
  const forgetOutcome = () => setOutcome(undefined);
  const control = useContactForm(props, lang, texts.consentRequired, root, forgetOutcome);
  const { form } = control;
  const { submit, sending } = useSubmit(control, props, lang, texts, setOutcome);
  const config = useWidgetConfig(api, lang, host?.config, outcome);

  const unknown = unknownServices(props).join();
  useEffect(() => {
    if (unknown) console.warn(`Reduta: unknown services: ${unknown}`);
  }, [unknown]);

  // Until then the browser validates and posts the form by itself.
  const [hydrated, setHydrated] = useState(false);
  useLayoutEffect(() => setHydrated(true), []);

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
      onFocus={() => void loadSchema()}
      onInput={() => control.saveDraft()}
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
