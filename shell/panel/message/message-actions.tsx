import { Check, Forward, Reply, Undo2, UserRoundCheck, UserRoundMinus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import { OPEN_STATUSES } from '#contract/panel-messages';
import { SERVICE_LABELS } from '#contract/services';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { formatMoment } from '../ui/format';
import { ActionError } from '../ui/states';
import { HandOverDialog } from './hand-over-dialog';
import { ToggleButton } from './toggle-button';
import { useEdit } from './use-edit';
import { mayHaveArrived } from './use-reply';

const SUBJECT = { pl: 'Odpowiedź na zapytanie', en: 'Reply to your enquiry' };

/** The address is escaped, since `?` and `&` are legal in one and would add recipients or a body. */
function replyHref({ email, lang, service }: MessageDetail): string {
  const about = service && service !== 'other' ? `: ${SERVICE_LABELS[lang][service]}` : '';
  const address = email.split('@').map(encodeURIComponent).join('@');
  return `mailto:${address}?subject=${encodeURIComponent(SUBJECT[lang] + about)}`;
}

interface MessageActionsProps {
  message: MessageDetail;
  /** Absent on a server without SMTP, where the reply is written in a mail program. */
  onReply?: () => void;
}

export function MessageActions({ message, onReply }: MessageActionsProps): ReactNode {
  const { username } = useSession();
  const { id, status, assignee, answeredAt, undoneAnswerAt, timeline } = message;
  const assigning = useEdit(id, 'assignee');
  const marking = useEdit(id, 'answered');
  const [handingOver, setHandingOver] = useState(false);
  const mine = assignee === username;
  // A reply from the panel stops the clock by itself.
  const hasReply = timeline.some((entry) => entry.kind === 'reply' && mayHaveArrived(entry));

  return (
    <>
      <div className="message-actions">
        {onReply ? (
          status !== 'spam' && (
            <Button tone="primary" icon={Reply} onClick={onReply}>
              Odpowiedz
            </Button>
          )
        ) : (
          <a className="button" href={replyHref(message)}>
            <Reply aria-hidden /> Odpowiedz
          </a>
        )}
        <ToggleButton
          icon={mine ? UserRoundMinus : UserRoundCheck}
          busy={assigning.isPending}
          onClick={() => assigning.mutate({ from: assignee, to: mine ? null : username })}
        >
          {mine ? 'Oddaj sprawę' : assignee ? 'Przejmij sprawę' : 'Zajmę się tym'}
        </ToggleButton>
        {OPEN_STATUSES.includes(status) && (
          <Button icon={Forward} onClick={() => setHandingOver(true)}>
            Przekaż
          </Button>
        )}
        {!hasReply && (
          <ToggleButton
            icon={answeredAt ? Undo2 : Check}
            busy={marking.isPending}
            onClick={() => marking.mutate({ answered: !answeredAt })}
          >
            {answeredAt ? 'Cofnij oznaczenie odpowiedzi' : 'Oznacz odpowiedź jako wysłaną'}
          </ToggleButton>
        )}
      </div>
      {undoneAnswerAt && !answeredAt && !hasReply && (
        <p className="muted small cluster">
          Ponowne oznaczenie przywróci czas odpowiedzi: {formatMoment(undoneAnswerAt)}.
          <Button tone="quiet" onClick={() => marking.mutate({ answered: true, anew: true })}>
            Odpowiedź wyszła dopiero teraz
          </Button>
        </p>
      )}
      <ActionError error={assigning.error} />
      <ActionError error={marking.error} />
      {handingOver && <HandOverDialog message={message} onClose={() => setHandingOver(false)} />}
    </>
  );
}
