import { MailX, StickyNote, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { MessageSummary } from '#contract/panel-messages';
import { Badge } from '../ui/badge';
import { countOf, formatRecent } from '../ui/format';
import { serviceName } from '../ui/names';
import { isOverdue, useNow } from './deadline';
import { StateBadges } from './state-badges';
import type { Selection } from './use-selection';
import './message-row.css';

interface MessageRowProps {
  message: MessageSummary;
  /** The list's query string, kept while the message is open. */
  search?: string;
  current?: boolean;
  selection?: Selection;
}

export function MessageRow({
  message,
  search = '',
  current,
  selection,
}: MessageRowProps): ReactNode {
  const now = useNow();
  const { id, company, service, partner, assignee, noteCount } = message;
  return (
    <li className={selection && 'selectable'}>
      <Link
        className="row"
        href={`/wiadomosci/${id}${search}`}
        aria-current={current || undefined}
        data-id={id}
        data-status={message.status}
        data-overdue={isOverdue(message, now) ? '' : undefined}
      >
        <span className="row-who">
          <bdi>
            {message.firstName} {message.lastName}
          </bdi>{' '}
          {company && <bdi className="muted">{company}</bdi>}
        </span>
        <time dateTime={message.createdAt}>{formatRecent(message.createdAt, now)}</time>
        <span className="row-excerpt">{message.excerpt}</span>
        <span className="row-tags">
          <StateBadges message={message} />
          {message.deliveryFailed && (
            <Badge tone="danger" icon={MailX}>
              Błąd wysyłki
            </Badge>
          )}
          {service && <span>{serviceName(service)}</span>}
          {partner && <span>przez {partner}</span>}
          {assignee && (
            <span>
              <UserRound aria-hidden />
              <span className="visually-hidden">Prowadzi:</span> {assignee}
            </span>
          )}
          {noteCount > 0 && (
            <span>
              <StickyNote aria-hidden /> {countOf(noteCount, 'note')}
            </span>
          )}
        </span>
      </Link>
      {selection && (
        <label className="tick">
          <input
            type="checkbox"
            aria-label={`Zaznacz: ${message.firstName} ${message.lastName}`}
            checked={selection.has(id)}
            // React reports a checkbox's change from its click, which knows of Shift.
            onChange={({ nativeEvent }) =>
              selection.toggle(id, (nativeEvent as MouseEvent).shiftKey)
            }
          />
        </label>
      )}
    </li>
  );
}
