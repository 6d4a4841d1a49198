import { Trash2, UserRound } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { OPEN_STATUSES, type MessageDetail } from '../../../api/contract/panel-messages';
import { sourceTags } from '../../../api/contract/stored-enquiry';
import { answerDueAt } from '../inbox/deadline';
import { StateBadges } from '../inbox/state-badges';
import { Badge } from '../ui/badge';
import { Facts } from '../ui/facts';
import { formatDay, formatMoment } from '../ui/format';
import { serviceName, sourceName } from '../ui/names';
import { Notice } from '../ui/states';
import { Deliveries } from './deliveries';
import { MessageActions } from './message-actions';
import { Notes } from './notes';

export function MessageView({ message }: { message: MessageDetail }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  const open = OPEN_STATUSES.includes(message.status);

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
        <MessageActions message={message} />
        {!open && (
          <Notice tone="neutral" icon={Trash2}>
            Wiadomość zostanie automatycznie usunięta {formatDay(message.expiresAt)}
          </Notice>
        )}
      </header>
      <p className="message-text card" lang={message.lang} dir="auto">
        {message.message}
      </p>
      <div className="message-side">
        <section className="stack">
          <h3>Szczegóły</h3>
          <Facts
            rows={[
              ['Otrzymano', formatMoment(message.createdAt)],
              ['Termin', open && !message.answeredAt ? formatMoment(answerDueAt(message)) : null],
              ['Odpowiedź', message.answeredAt && formatMoment(message.answeredAt)],
              ['Usługa', serviceName(message.service)],
              ...message.addedFields.map(({ label, value }): [string, string] => [label, value]),
              ['Źródło', sourceName(message.partner)],
              ['Witryna', message.origin],
              ['Podstrona', message.page],
              ['Kampania', message.campaign],
              ...sourceTags(message),
              ['Język', message.lang === 'en' ? 'Angielski' : null],
            ]}
          />
        </section>
        <Deliveries message={message} />
      </div>
      <Notes message={message} />
    </article>
  );
}
