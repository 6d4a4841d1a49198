import { Send } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { MessageDetail } from '#contract/panel-message-detail';
import { greetingFor, MAX_REPLY_LENGTH, type ReplyFrame } from '#contract/panel-replies';
import { fillBlanks, unfilledBlanks } from '#contract/saved-replies';
import { OWN_ACCOUNT_PATH } from '../layout/sections';
import { SavedReplyPicker } from '../saved-replies/saved-reply-picker';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Facts } from '../ui/facts';
import { onSubmitFields } from '../ui/field';
import { LongText } from '../ui/long-text';
import { ActionError, Notice } from '../ui/states';
import { NewerAnswers } from './reply-notices';
import type { ReplyWork } from './use-reply';
import './reply-form.css';

interface ReplyFormProps {
  message: MessageDetail;
  frame: ReplyFrame;
  work: ReplyWork;
  onClose: () => void;
}

export const REPLY_FIELD_ID = 'odpowiedz';

export function ReplyForm({ message, frame, work, onClose }: ReplyFormProps): ReactNode {
  const { draft, write, discard, newer, sending } = work;
  const [question, setQuestion] = useState<'send' | 'discard'>();
  const headingId = useId();
  const text = draft?.text ?? '';
  const blanks = unfilledBlanks(text);
  const isBehindAnother = message.unsentReply === 'retrying';

  const send = (): void => {
    setQuestion(undefined);
    if (draft && !sending.isPending) sending.mutate(draft);
  };
  const doubts = (
    <>
      <NewerAnswers answers={newer} />
      {isBehindAnother && (
        <Notice tone="warning" role="status">
          Poprzednia odpowiedź czeka w kolejce i wyjdzie przed tą. Jeśli jest nieaktualna, anuluj ją
          w historii sprawy.
        </Notice>
      )}
      {blanks.length > 0 && (
        <Notice tone="warning" role="status">
          W treści zostało pole do uzupełnienia: {blanks.join(', ')}.
        </Notice>
      )}
    </>
  );

  return (
    <section className="reply-form card" aria-labelledby={headingId}>
      <h3 id={headingId}>Odpowiedź dla klienta</h3>
      <Facts
        rows={[
          ['Do', <bdi key="to">{message.email}</bdi>],
          ['Kopia', frame.copyTo],
          ['Temat', frame.subject],
          ['Język', message.lang === 'en' ? <strong>Odpowiedz po angielsku</strong> : null],
        ]}
      />
      {!frame.copyTo && (
        <Notice tone="neutral">
          Twoje konto nie ma adresu e-mail, więc nie dostaniesz kopii, a klient odpisze na{' '}
          {frame.replyTo}. <Link href={OWN_ACCOUNT_PATH}>Uzupełnij konto</Link>
        </Notice>
      )}
      <form
        className="stack"
        method="post"
        onSubmit={onSubmitFields(() =>
          newer.length + blanks.length > 0 || isBehindAnother ? setQuestion('send') : send(),
        )}
      >
        <SavedReplyPicker
          lang={message.lang}
          onPick={(saved) => {
            const filled = fillBlanks(saved, message);
            if (!text.includes(filled))
              write([text.trimEnd(), filled].filter(Boolean).join('\n\n'));
            document.getElementById(REPLY_FIELD_ID)?.focus();
          }}
        />
        <div className="reply-letter stack">
          <p className="muted" lang={message.lang}>
            {greetingFor(message, text) ?? (
              <i lang="pl">Powitanie jest w treści, więc nie dodamy drugiego.</i>
            )}
          </p>
          <LongText
            id={REPLY_FIELD_ID}
            label="Treść odpowiedzi"
            lang={message.lang}
            rows={6}
            limit={MAX_REPLY_LENGTH}
            value={text}
            onChange={write}
          />
          <p className="muted small typed" lang={message.lang}>
            {frame.signature}
          </p>
          <details className="small">
            <summary>Zapytanie zacytowane pod podpisem</summary>
            <blockquote className="muted typed" lang={message.lang} dir="auto">
              {message.message}
            </blockquote>
          </details>
        </div>
        {!question && doubts}
        <ActionError error={sending.error} />
        <div className="cluster">
          <Button type="submit" tone="primary" icon={Send} busy={sending.isPending}>
            Wyślij odpowiedź
          </Button>
          <Button tone="quiet" onClick={() => (draft ? setQuestion('discard') : onClose())}>
            {draft ? 'Usuń szkic' : 'Zamknij'}
          </Button>
        </div>
      </form>
      {question === 'send' && (
        <Dialog
          title="Wysłać mimo to?"
          confirmLabel="Wyślij mimo to"
          onConfirm={send}
          onClose={() => setQuestion(undefined)}
        >
          {doubts}
        </Dialog>
      )}
      {question === 'discard' && (
        <Dialog
          title="Usunąć szkic odpowiedzi?"
          confirmLabel="Usuń szkic"
          tone="danger"
          onConfirm={() => {
            discard();
            onClose();
          }}
          onClose={() => setQuestion(undefined)}
        >
          <p>Wpisanej treści nie da się odzyskać.</p>
        </Dialog>
      )}
    </section>
  );
}
