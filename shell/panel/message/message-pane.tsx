import { ArrowLeft, FileX, RefreshCw } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { MessageDetail } from '#contract/panel-message-detail';
import type { MessageContext } from '#contract/panel-timeline';
import { MESSAGES_URL, refreshData, useRefreshing, useLiveQuery } from '../data/query-client';
import { isStatus } from '../../shared/request';
import { Button } from '../ui/button';
import { EmptyState, Loaded } from '../ui/states';
import { forgetDraftsFor } from './drafts';
import { MessageView } from './message-view';
import './message.css';

/** While a reply is in the queue, so that its author sees it leave. */
const SENDING_POLL_MS = 1000;

export function MessagePane({ id, backHref }: { id: string; backHref: string }): ReactNode {
  const query = useLiveQuery<MessageDetail>({ queryKey: [MESSAGES_URL, id] });
  const context = useLiveQuery<MessageContext>({ queryKey: [MESSAGES_URL, id, 'context'] });
  const { refetch } = query;
  const isSending = query.data?.unsentReply === 'pending';
  useEffect(() => {
    if (!isSending) return undefined;
    const timer = setInterval(() => void refetch({ cancelRefetch: false }), SENDING_POLL_MS);
    return () => {
      clearInterval(timer);
      void refreshData();
    };
  }, [isSending, refetch]);

  const isGone = isStatus(query.error, 404);
  useEffect(() => {
    if (isGone) forgetDraftsFor(id);
  }, [isGone, id]);
  const refreshing = useRefreshing();
  const [, navigate] = useLocation();

  return (
    <div
      className="pane"
      onKeyDown={({ key, target }) => {
        // In a field or a dialog, Escape belongs to that.
        if (key === 'Escape' && !(target as Element).closest('textarea, select, dialog'))
          navigate(backHref);
      }}
    >
      <div className="pane-bar">
        <Link className="button secondary" data-tone="quiet" href={backHref}>
          <ArrowLeft aria-hidden /> Wróć do listy
        </Link>
        <h1 className="visually-hidden">Wiadomość</h1>
        <Button icon={RefreshCw} compact busy={refreshing} onClick={() => void refreshData()}>
          Odśwież
        </Button>
      </div>
      {isGone ? (
        <EmptyState icon={FileX} title="Nie ma takiej wiadomości">
          <p>Mogła zostać usunięta na wniosek nadawcy albo po upływie okresu przechowywania.</p>
        </EmptyState>
      ) : (
        <Loaded query={query}>
          {(message) => (
            <Loaded query={context}>
              {(data) => <MessageView message={message} context={data} />}
            </Loaded>
          )}
        </Loaded>
      )}
    </div>
  );
}
