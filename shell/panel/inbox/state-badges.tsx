import { AlarmClock, Check, Clock, MailX, Send, ShieldQuestion, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { OUTCOME_LABELS } from '#contract/outcomes';
import type { MessageSummary, Status } from '#contract/panel-messages';
import { Badge, type Tone } from '../ui/badge';
import { formatDuration, formatShortDay } from '../ui/format';
import { STATUS_NAMES } from '../ui/names';
import { isExpiring, timeLeft, useNow } from './deadline';

const RUNNING_OUT_MS = 4 * 3_600_000;

const STATUS_TONES: Record<Status, Tone> = {
  new: 'accent',
  in_progress: 'neutral',
  done: 'success',
  spam: 'neutral',
};

/** A message's status, and where it stands against the promise of an answer. */
export function StateBadges({ message }: { message: MessageSummary }): ReactNode {
  const now = useNow();
  const left = timeLeft(message, now);
  return (
    <>
      {left !== null && left < 0 && (
        <Badge tone="alarm" icon={AlarmClock}>
          {formatDuration(-left)} po terminie
        </Badge>
      )}
      <Badge tone={STATUS_TONES[message.status]}>{STATUS_NAMES[message.status]}</Badge>
      {isExpiring(message, now) && (
        <Badge tone="danger" icon={Trash2}>
          Zostanie usunięta {formatShortDay(message.expiresAt)}
        </Badge>
      )}
      {message.suspicion && message.status !== 'spam' && (
        <Badge tone="warning" icon={ShieldQuestion}>
          Podejrzana
        </Badge>
      )}
      {left !== null && left >= 0 && (
        <Badge tone={left < RUNNING_OUT_MS ? 'warning' : 'neutral'} icon={Clock}>
          Jeszcze {formatDuration(left)}
        </Badge>
      )}
      {message.outcome && <Badge>{OUTCOME_LABELS[message.outcome]}</Badge>}
      {message.unsentReply === 'pending' && <Badge icon={Send}>Odpowiedź w kolejce</Badge>}
      {message.unsentReply && message.unsentReply !== 'pending' && (
        <Badge tone="danger" icon={MailX}>
          Odpowiedź nie wyszła
        </Badge>
      )}
      {!message.answeredAt && !message.unsentReply && message.status === 'done' && (
        <Badge>Bez odpowiedzi</Badge>
      )}
      {message.answeredAt && message.status !== 'done' && (
        <Badge tone="success" icon={Check}>
          Odpowiedziano
        </Badge>
      )}
    </>
  );
}
