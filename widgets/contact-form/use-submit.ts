import { useRef, useState } from 'react';
import type { ContactField, ContactValues, ContactQuery } from '../../api/contract/contact-fields';
import type { Language } from '../../api/contract/language';
import { emit, type ContactEventDetail } from '../runtime/events';
import { randomId } from '../runtime/random-id';
import { visitUtm } from '../runtime/visit-utm';
import type { FormProps } from './form-props';
import { readTrap, readValues, type Enquiry, type FormValues } from './form-values';
import { failedAttempt, sendContact, type SendResult } from './send-contact';
import type { FormTexts } from './texts';
import { showFieldErrors, type FormControl } from './use-contact-form';

const DOUBLE_CLICK_MS = 700;

export interface Outcome {
  sent: boolean;
  message: string;
  /** Why it failed. */
  code?: string;
  /** The language of `message`, if that may differ from the form's. */
  lang?: Language;
  /** A toast, or the page itself, has already told the visitor. */
  announced?: boolean;
  preview?: boolean;
  /** The visitor went on typing, so the form holds text that was not sent. */
  edited?: boolean;
}

interface Submission {
  submit: (element: HTMLFormElement) => void;
  sending: boolean;
}

export function useSubmit(
  control: FormControl,
  props: FormProps,
  lang: Language,
  texts: FormTexts,
  setOutcome: (outcome?: Outcome) => void,
): Submission {
  const { form, saveDraft } = control;
  const { api, campaign, reference, host, preview = false } = props;
  const [sending, setSending] = useState(false);
  // A ref, because the second click of a double click comes before the next render.
  const busy = useRef(false);
  const sentAt = useRef(0);

  async function post(body: object): Promise<SendResult> {
    if (preview) return { sent: true, message: texts.previewSent };
    const content = JSON.stringify(body);
    const last = control.currentDraft().attempt;
    const attempt = last?.content === content ? last : { content, key: randomId() };
    saveDraft({ attempt });
    const page = host?.page ?? location.pathname;
    // A hosted form has the tags of its own link, and not those of another partner's.
    const tags = host?.query ?? visitUtm();
    const prefilled = props.message?.trim() === form.getValues('message').trim() ? '1' : undefined;
    const query: ContactQuery = {
      ...tags,
      page,
      campaign,
      reference,
      lang,
      prefilled,
      attempt: failedAttempt(props),
    };
    return sendContact({ api, body, query, idempotencyKey: attempt.key }, texts);
  }

  async function send(
    element: HTMLFormElement,
    contact: Enquiry,
    submitted: FormValues,
  ): Promise<void> {
    setSending(true);
    const result = await post({ ...contact, ...readTrap(element) });
    const detail: ContactEventDetail = {
      title: result.sent ? texts.sent : texts.failed,
      description: result.message,
      service: contact.service || null,
      campaign: campaign ?? null,
      preview,
    };
    const differs = (values?: Partial<ContactValues>) =>
      Object.entries(values ?? {}).some(
        ([name, value]) => value !== submitted[name as ContactField],
      );
    // A form that has left the page may have a successor, in which the visitor has typed on.
    const edited =
      result.sent && differs(element.isConnected ? control.typed() : control.currentDraft().values);
    if (edited) {
      form.setValue('privacy', false);
      saveDraft({ attempt: undefined });
    } else if (result.sent) {
      control.clear();
      sentAt.current = Date.now();
      // A visitor who left and came Back still sees the text, and may send it again.
      saveDraft({ values: undefined, ...(element.isConnected && { attempt: undefined }) });
    } else {
      detail.code = result.code;
      showFieldErrors(form.setError, result.errors);
    }
    // The visitor may have left the page meanwhile; the toast must still reach them.
    const target = element.isConnected ? element : window;
    const announced = !emit(result.sent ? 'contact-sent' : 'contact-failed', detail, target);
    setOutcome({ ...result, lang, announced, preview, edited });
    setSending(false);
  }

  function submit(element: HTMLFormElement): void {
    const isUntouched = !Object.keys(control.typed()).length && !readValues(element).privacy;
    // The second click of a slow double click finds the form already sent and emptied.
    const isEcho = isUntouched && Date.now() - sentAt.current < DOUBLE_CLICK_MS;
    if (busy.current || isEcho) return;
    busy.current = true;
    setOutcome(undefined);
    const submitted = readValues(element);
    // Password managers and form restoration can fill a control without firing an event.
    for (const [name, value] of Object.entries(submitted)) {
      form.setValue(name as keyof FormValues, value);
    }
    void form
      .handleSubmit((contact) => send(element, contact, submitted))()
      .finally(() => {
        busy.current = false;
      });
  }

  return { submit, sending };
}
