import { FileText, MailOpen } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { may } from '#contract/roles';
import { ScreenHead } from '../layout/screen';
import { MessagePane } from '../message/message-pane';
import { GoLive } from '../overview/go-live';
import { SAVED_REPLIES_PATH } from '../saved-replies/use-saved-replies';
import { useSession } from '../session/session';
import { EmptyState } from '../ui/states';
import { ExpiringEnquiries } from './expiring-enquiries';
import { ExportButton } from './export-button';
import { NO_NARROWING, toQueryString, toServerFilter, useFilter } from './filter';
import { FilterBar } from './filter-bar';
import { MessageList } from './message-list';
import { UnsentReplies } from './unsent-replies';
import './inbox.css';

const TYPING_PAUSE_MS = 250;

export function InboxScreen({ openId }: { openId?: string }): ReactNode {
  const mayExport = may(useSession().role, 'personal_data');
  const [filter, typed, changeFilter] = useFilter();
  const [text, setText] = useState(typed.trim());
  useEffect(() => {
    const timer = setTimeout(() => setText(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className="inbox" data-open={openId ? '' : undefined}>
      <div className="inbox-list">
        <ScreenHead
          title="Wiadomości"
          actions={
            <>
              <Link
                className="button secondary"
                data-compact
                title="Szablony odpowiedzi"
                href={SAVED_REPLIES_PATH}
              >
                <FileText aria-hidden />
                <span className="visually-hidden">Szablony odpowiedzi</span>
              </Link>
              {mayExport && <ExportButton filter={toServerFilter(filter, text)} text={text} />}
            </>
          }
        />
        <UnsentReplies />
        <ExpiringEnquiries />
        <FilterBar filter={filter} onChange={changeFilter} typed={typed} />
        {/* Another view starts with nothing selected. */}
        <MessageList
          key={toQueryString(filter) + text}
          filter={filter}
          text={text}
          openId={openId}
          onClear={() => changeFilter({ ...NO_NARROWING, status: '' })}
        />
      </div>
      <div className="inbox-message">
        {openId ? (
          <MessagePane key={openId} id={openId} backHref={`/${toQueryString(filter)}`} />
        ) : (
          <div className="inbox-idle">
            <GoLive />
            <EmptyState icon={MailOpen} title="Wybierz wiadomość z listy">
              <p>
                Na klawiaturze: strzałki wybierają wiadomość, Enter ją otwiera, a Esc wraca do
                listy.
              </p>
            </EmptyState>
          </div>
        )}
      </div>
    </div>
  );
}
