import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { phoneHref, type WidgetConfig } from '../../api/contract/company';
import type { Language } from '../../api/contract/language';
import { Icon, ICONS } from '../runtime/icon';
import type { FormTexts } from './texts';
import type { Outcome } from './use-submit';

interface Props {
  outcome: Outcome;
  lang: Language;
  texts: FormTexts;
  config?: WidgetConfig;
  /** Where to find the phone and e-mail when the API could not be asked for them. */
  contactUrl: string;
}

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
  const { sent, announced, message, preview, edited } = outcome;
  const note = useRef<HTMLDivElement>(null);
  const toastTitle = sent ? texts.sent : texts.failed;
  const lastingTitle = sent ? texts.received : texts.notReceived;
  const title = announced ? lastingTitle : toastTitle;
  // The toast's words are repeated only where there was none, and in the form's present language.
  const repeats = !announced && (outcome.lang ?? lang) === lang && outcome.code !== 'rate_limited';
  const ownWords = preview ? texts.previewSent : sent && texts.answerTime;
  const detail = repeats ? message : ownWords;
  const role = sent ? 'status' : 'alert';

  useLayoutEffect(() => {
    // Disabling the button dropped the focus; without this, Tab would start again from the top.
    const dropped = document.activeElement === document.body;
    const onButton = note.current?.closest('form')?.querySelector('button:focus');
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
