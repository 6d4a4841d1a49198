import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { phoneHref, type WidgetConfig } from '../../api/contract/company';
import { Icon, ICONS } from '../runtime/icon';
import type { FormTexts } from './texts';
import type { Outcome } from './use-submit';

interface Props {
  outcome: Outcome;
  texts: FormTexts;
  config?: WidgetConfig;
  /** Where to find the phone and e-mail when the API could not be asked for them. */
  contactUrl: string;
}

/** The result of sending, which stays after the toast has gone. */
export function OutcomeNote({ outcome, texts, config, contactUrl }: Props): ReactElement {
  const { sent, announced, message } = outcome;
  const note = useRef<HTMLDivElement>(null);
  const toastTitle = sent ? texts.sent : texts.failed;
  const lastingTitle = sent ? texts.received : texts.notReceived;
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
        <p className="rdw-label">{announced ? lastingTitle : toastTitle}</p>
        <p>{sent && announced ? texts.answerTime : message}</p>
        {!sent && <p>{texts.kept}</p>}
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
