import { useRef, useState, type SubmitEvent } from 'react';
import type { Language } from '../../api/contract/language';
import { logRegistrationHint } from '../runtime/api';
import { emit, type ContactEventDetail } from '../runtime/events';
import { randomId } from '../runtime/random-id';
import type { Draft } from './draft';
import type { FormProps } from './form-props';
import { emptyValues, readTrap, readValues, type Enquiry, type FormValues } from './form-values';
import { sendContact, type SendResult } from './send-contact';
import { TEXTS } from './texts';
import { showFieldErrors, type ContactFormState } from './use-contact-form';

export interface Outcome {
  sent: boolean;
  message: string;
  /** A toast, or the page itself, has already told the visitor. */
  announced?: boolean;
}

interface Submission {
  submit: (event: SubmitEvent<HTMLFormElement>) => void;
  sending: boolean;
  outcome?: Outcome;
}

export function useSubmit(
  form: ContactFormState,
  props: FormProps,
  lang: Language,
  draft: Draft,
): Submission {
  const { api, campaign, host, preview = false } = props;
  const texts = TEXTS[lang];
  const [sending, setSending] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | undefined>(host?.nativePost);
  // A ref, because the second click of a double click comes before the next render.
  const busy = useRef(false);

  async function post(body: object): Promise<SendResult> {
    if (preview) return { sent: true, message: texts.previewSent };
    const content = JSON.stringify(body);
    if (draft.attempt?.content !== content) draft.attempt = { content, key: randomId() };
    const query = { page: location.pathname, campaign, lang };
    return sendContact({ api, body, query, idempotencyKey: draft.attempt.key }, texts);
  }

  async function send(element: HTMLFormElement, contact: Enquiry): Promise<void> {
    setSending(true);
    setOutcome(undefined);
    const result = await post({ ...contact, ...readTrap(element) });
    const detail: ContactEventDetail = {
      title: result.sent ? texts.sent : texts.failed,
      description: result.message,
      service: contact.service || null,
      campaign: campaign ?? null,
      preview,
    };
    if (result.sent) {
      // A visitor who left and came Back still sees the text, and may send it again.
      if (element.isConnected) draft.attempt = undefined;
      draft.values = undefined;
      // reset() spares a box with the `checked` attribute, which page-recording scripts write.
      form.setValue('privacy', false);
      form.reset(emptyValues(props.service));
    } else {
      detail.code = result.code;
      showFieldErrors(form.setError, result.errors);
    }
    if (detail.code === 'origin_not_registered') logRegistrationHint();
    // The visitor may have left the page meanwhile; the toast must still reach them.
    const target = element.isConnected ? element : window;
    const announced = !emit(result.sent ? 'contact-sent' : 'contact-failed', detail, target);
    setOutcome({ sent: result.sent, message: result.message, announced });
    setSending(false);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    const element = event.currentTarget;
    // Password managers and form restoration can fill a control without firing an event.
    for (const [name, value] of Object.entries(readValues(element))) {
      form.setValue(name as keyof FormValues, value);
    }
    void form
      .handleSubmit((contact) => send(element, contact))()
      .finally(() => {
        busy.current = false;
      });
  }

  return { submit, sending, outcome };
}
