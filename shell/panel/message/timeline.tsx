import {
  Check,
  CircleDot,
  Flag,
  Inbox,
  Reply,
  StickyNote,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { OUTCOME_LABELS } from '#contract/outcomes';
import type { MessageDetail } from '#contract/panel-message-detail';
import { STATUS_NAMES } from '#contract/panel-messages';
import type { TimelineEntry } from '#contract/panel-timeline';
import { formatMoment } from '../ui/format';
import { SentReply } from './sent-reply';
import './timeline.css';

const ICONS: Record<TimelineEntry['kind'], LucideIcon> = {
  status: CircleDot,
  assignee: UserRound,
  answered: Check,
  outcome: Flag,
  note: StickyNote,
  reply: Reply,
};

/** In the present tense, because the Polish past tense would need each person's gender. */
function describe(entry: TimelineEntry): string {
  switch (entry.kind) {
    case 'status':
      return `zmienia status na „${STATUS_NAMES[entry.status]}”`;
    case 'assignee':
      if (entry.assignee === null) return 'oddaje sprawę';
      return entry.assignee === entry.actor
        ? 'zajmuje się sprawą'
        : `przekazuje sprawę: ${entry.assignee}`;
    case 'answered':
      return entry.answered ? 'oznacza odpowiedź jako wysłaną' : 'cofa oznaczenie odpowiedzi';
    case 'outcome':
      return entry.outcome ? `wybiera wynik „${OUTCOME_LABELS[entry.outcome]}”` : 'usuwa wynik';
    case 'note':
      return 'dodaje notatkę wewnętrzną';
    case 'reply':
      return 'odpowiada klientowi';
  }
}

interface StepProps {
  icon: LucideIcon;
  at: string;
  title: ReactNode;
  children?: ReactNode;
}

function Step({ icon: Icon, at, title, children }: StepProps): ReactNode {
  return (
    <li>
      <Icon aria-hidden />
      <p className="small">
        <span className="timeline-title">{title}</span>{' '}
        <time className="muted" dateTime={at}>
          {formatMoment(at)}
        </time>
      </p>
      {children}
    </li>
  );
}

export function Timeline({ message }: { message: MessageDetail }): ReactNode {
  return (
    <section className="stack">
      <h3>Historia sprawy</h3>
      <ol className="timeline">
        <Step icon={Inbox} at={message.createdAt} title="Wpływa zapytanie" />
        {message.timeline.map((entry, index) => (
          <Step
            key={'id' in entry ? `${entry.kind}/${entry.id}` : index}
            icon={ICONS[entry.kind]}
            at={entry.at}
            title={
              <>
                <strong>{entry.actor ?? 'System'}</strong> {describe(entry)}
              </>
            }
          >
            {entry.kind === 'note' && <p className="timeline-note typed">{entry.text}</p>}
            {entry.kind === 'reply' && <SentReply message={message} reply={entry} />}
          </Step>
        ))}
      </ol>
    </section>
  );
}
