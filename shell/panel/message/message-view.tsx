import { UserRound } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { MessageDetail } from '#contract/panel-message-detail';
import type { MessageContext } from '#contract/panel-timeline';
import { StateBadges } from '../inbox/state-badges';
import { Badge } from '../ui/badge';
import { DeletionNotice } from './deletion-notice';
import { Deliveries } from './deliveries';
import { useDraft } from './drafts';
import { MessageActions } from './message-actions';
import { MessageDetails } from './message-details';
import { NoteForm } from './note-form';
import { OtherEnquiries } from './other-enquiries';
import { OutcomeChoice } from './outcome-choice';
import { REPLY_FIELD_ID, ReplyForm } from './reply-form';
import { NewerAnswers, UnsentReply } from './reply-notices';
import { Suspicion } from './spam-notices';
import { StatusSwitch } from './status-switch';
import { Timeline } from './timeline';
import { useReply } from './use-reply';

interface MessageViewProps {
  message: MessageDetail;
  context: MessageContext;
}

export function MessageView({ message, context }: MessageViewProps): ReactNode {
  const frame = context.replyFrame;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  const { draft } = useDraft(message, 'reply');
  const [replying, setReplying] = useState(Boolean(draft));
  const closeReply = (): void => setReplying(false);
  const work = useReply(message, closeReply);
  const openReply = (): void => {
    // At once, since a phone shows its keyboard only for a focus given during the tap.
    flushSync(() => setReplying(true));
    const field = document.getElementById(REPLY_FIELD_ID);
    field?.focus();
    field?.scrollIntoView({ block: 'center' });
  };
  const showsReplyForm = frame !== null && (replying || draft !== undefined);

  // The button that closed the form is gone, and the keyboard's focus must not go with it.
  const history = useRef<HTMLDivElement>(null);
  const hadReplyForm = useRef(false);
  useEffect(() => {
    if (hadReplyForm.current && !showsReplyForm) history.current?.focus({ preventScroll: true });
    hadReplyForm.current = showsReplyForm;
  }, [showsReplyForm]);

  return (
    <article className="message">
      <header className="stack">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {message.firstName} {message.lastName}
          </h2>
          <p className="muted">
            {message.company && (
              <>
                <bdi>{message.company}</bdi> ·{' '}
              </>
            )}
            <bdi>{message.email}</bdi>
          </p>
        </div>
        <div className="cluster">
          <StateBadges message={message} />
          {message.assignee && <Badge icon={UserRound}>Prowadzi {message.assignee}</Badge>}
        </div>
        <MessageActions message={message} onReply={frame ? openReply : undefined} />
        <StatusSwitch message={message} />
        {message.status === 'done' && <OutcomeChoice message={message} />}
        <UnsentReply message={message} />
        {!showsReplyForm && <NewerAnswers answers={work.newer} />}
        {message.suspicion && message.status !== 'spam' && (
          <Suspicion signals={message.suspicion} />
        )}
        <DeletionNotice message={message} />
      </header>
      <p className="message-text card" lang={message.lang} dir="auto">
        {message.message}
      </p>
      <div className="message-work">
        <div ref={history} tabIndex={-1}>
          <Timeline message={message} />
        </div>
        {showsReplyForm && (
          <ReplyForm message={message} frame={frame} work={work} onClose={closeReply} />
        )}
        <NoteForm message={message} />
      </div>
      <div className="message-side">
        <MessageDetails message={message} />
        <OtherEnquiries {...context} />
        <Deliveries message={message} />
      </div>
    </article>
  );
}
