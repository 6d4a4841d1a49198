import { useRef, useState } from 'react';
import { CONTACT_FIELDS, type ContactField } from '#contract/contact-fields';
import type { Language } from '#contract/language';
import { readDraft, updateDraft } from '../draft/draft';
import { randomId } from '../runtime/random-id';
import { visitUtm } from '../runtime/visit-utm';
import { announce, deliver } from './deliver';
import type { FormProps } from './form-props';
import {
  readTrap,
  readValues,
  type ContactFormState,
  type Enquiry,
  type FormValues,
} from './form-values';
import type { Outcome } from './outcome-note';
import { contactPath, failedAttempt, type SendResult } from './send-contact';
import type { FormTexts } from './texts';
import type { FormDraft } from './use-draft';

const DOUBLE_CLICK_MS = 700;

interface Parts {
  form: ContactFormState;
  draft: FormDraft;
  props: FormProps;
  lang: Language;
  texts: FormTexts;
  setOutcome: (outcome?: Outcome) => void;
}

interface Submission {
  submit: (element: HTMLFormElement) => void;
  sending: boolean;
}

export function useSubmit({ form, draft, props, lang, texts, setOutcome }: Parts): Submission {
  const { api, campaign, reference, host, preview = false } = props;
  const [sending, setSending] = useState(false);
  // A ref, because the second click of a double click comes before the next render.
  const busy = useRef(false);
  const sentAt = useRef(0);

  async function post(body: object): Promise<SendResult> {
    const id = draft.id();
    if (id === undefined) return { sent: true, message: texts.previewSent };
    const path = contactPath({
      // A hosted form has the tags of its own link, and not those of another partner's.
      ...(host?.query ?? visitUtm()),
      page: host?.page ?? location.pathname,
      campaign,
      reference,
      lang,
      prefilled: props.message?.trim() === form.getValues('message').trim() ? '1' : undefined,
      attempt: failedAttempt(props),
    });
    const content = JSON.stringify(body);
    const last = readDraft(id).attempt;
    const key = last?.content === content ? last.key : randomId();
    const attempt = { content, key, pending: { path, values: draft.typed() } };
    updateDraft(id, { attempt });
    return deliver(api, attempt, texts);
  }

  async function send(element: HTMLFormElement, { privacy, ...contact }: Enquiry): Promise<void> {
    const submitted = { ...form.getValues() };
    setSending(true);
    const result = await post({ ...contact, ...readTrap(element) });
    const typed = Object.entries(draft.typed());
    const edited =
      result.sent && typed.some(([name, value]) => value !== submitted[name as ContactField]);
    if (!result.sent) {
      const faulty = CONTACT_FIELDS.filter((name) => typeof result.errors?.[name] === 'string');
      for (const name of faulty) {
        form.setError(
          name,
          { message: result.errors?.[name] },
          { shouldFocus: name === faulty[0] },
        );
      }
    } else if (edited) {
      form.setValue('privacy', false);
    } else {
      draft.clear();
      sentAt.current = Date.now();
    }
    const about = { service: contact.service || null, campaign: campaign ?? null, preview };
    // The form may have left the page meanwhile, and the toast must still reach the visitor.
    const announced = announce(result, texts, about, element.isConnected ? element : window);
    setOutcome({ ...result, lang, announced, preview, edited, email: contact.email });
    setSending(false);
  }

  function submit(element: HTMLFormElement): void {
    // Password managers and form restoration can fill a control without firing an event.
    for (const [name, value] of Object.entries(readValues(element))) {
      form.setValue(name as keyof FormValues, value);
    }
    const isUntouched = !Object.keys(draft.typed()).length && !form.getValues('privacy');
    // The second click of a slow double click finds the form already sent and emptied.
    const isEcho = isUntouched && Date.now() - sentAt.current < DOUBLE_CLICK_MS;
    if (busy.current || isEcho) return;
    busy.current = true;
    setOutcome(undefined);
    void form
      .handleSubmit((enquiry) => send(element, enquiry))()
      .finally(() => {
        busy.current = false;
      });
  }

  return { submit, sending };
}
