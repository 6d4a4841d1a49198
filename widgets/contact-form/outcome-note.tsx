import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { phoneHref, type WidgetConfig } from '#contract/company';
import type { Language } from '#contract/language';
import { Icon, ICONS } from '../runtime/icon';
import type { FormTexts } from './texts';

export interface Outcome {
  sent: boolean;
  message: string;
  /** Why it failed. */
  code?: string;
  /** The address that will get the answer. */
  email?: string;
  /** The language of `message`, if that may differ from the form's. */
  lang?: Language;
  /** A toast, or the page itself, has already told the visitor. */
  announced?: boolean;
  preview?: boolean;
  /** The visitor went on typing, so the form holds text that was not sent. */
  edited?: boolean;
}

interface Props {
  outcome: Outcome;
  lang: Language;
  texts: FormTexts;
  config?: WidgetConfig;
  /** Where to find the phone and e-mail when the API could not be asked for them. */
  contactUrl: string;
}

const REFUSALS = ['invalid', 'origin_not_registered', 'payload_too_large', 'rate_limited'];

/** After any other failure the message may have been stored, and only the answer lost. */
const isRefused = ({ code = '', message }: Outcome): boolean =>
  REFUSALS.includes(code) || message.startsWith('4');

/** What will help, by the cause of the failure. */
function adviceFor({ code, message }: Outcome, texts: FormTexts): string {
  if (code === 'origin_not_registered') return texts.unregistered;
  if (code === 'invalid') return texts.correct;
  // A proxy's refusal has a status and no code.
  if (code === 'payload_too_large' || message.startsWith('413')) return texts.shorten;
  if (code === 'rate_limited' || message.startsWith('429')) return texts.wait;
  if (code === 'network' && !navigator.onLine) return texts.retryOnline;
  return message.startsWith('5') ? texts.serverTrouble : texts.retryLater;
}

/** The result of sending, which stays after the toast has gone. */
export function OutcomeNote({ outcome, lang, texts, config, contactUrl }: Props): ReactElement {
  const { sent, announced, message, preview, edited, email } = outcome;
  const note = useRef<HTMLDivElement>(null);
  const toastTitle = sent ? texts.sent : texts.failed;
  const lastingTitle = sent ? texts.received : texts.notReceived;
  const knownTitle = announced ? lastingTitle : toastTitle;
  const isUnconfirmed = !sent && !isRefused(outcome);
  const title = isUnconfirmed ? texts.notConfirmed : knownTitle;
  // The toast's words are repeated only where there was none, and in the form's present language.
  const repeats = !announced && (outcome.lang ?? lang) === lang && outcome.code !== 'rate_limited';
  const ownWords = preview ? texts.previewSent : sent && texts.answerTime;
  const detail = repeats ? message : ownWords;
  const role = sent ? 'status' : 'alert';

  useLayoutEffect(() => {
    // Disabling the button dropped the focus; without this, Tab would start again from the top.
    const dropped = document.activeElement === document.body;
    const onButton = note.current?.closest('form')?.querySelector('.rdw-submit:focus');
    if (announced !== undefined && (dropped || onButton)) note.current?.focus();
  }, [announced]);

  return (
    <div
      ref={note}
      className="rdw-note rdw-wide"
      part="note"
      data-sent={sent}
      role={announced ? undefined : role}
      tabIndex={-1}
    >
      <Icon path={sent ? ICONS.success : ICONS.alert} />
      <div>
        <p className="rdw-label">{preview ? texts.previewTitle : title}</p>
        {detail && <p>{detail}</p>}
        {sent && !preview && email && (
          <p>
            {texts.answerAddress} <b translate="no">{email}</b>
          </p>
        )}
        {isUnconfirmed && <p>{texts.safeToRepeat}</p>}
        {edited && <p>{texts.edited}</p>}
        {!sent && <p>{`${texts.kept} ${adviceFor(outcome, texts)}`}</p>}
        {!sent && (
          <p className="rdw-note-links">
            {config && <a href={phoneHref(config.phone)}>{config.phone}</a>}
            {config && <a href={`mailto:${config.email}`}>{config.email}</a>}
            {!config && (
              <a href={contactUrl} target="_blank" rel="noopener" title={texts.newTab}>
                {contactUrl.replace(/^https?:\/\//, '')}
              </a>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
