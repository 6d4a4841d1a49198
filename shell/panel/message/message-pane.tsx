import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, FileX, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { MessageDetail } from '../../../api/contract/panel-messages';
import { MESSAGES_URL, refreshData } from '../data/query-client';
import { isStatus } from '../data/request';
import { Button } from '../ui/button';
import { EmptyState, Loaded } from '../ui/states';
import { MessageView } from './message-view';
import './message.css';

export function MessagePane({ id, backHref }: { id: string; backHref: string }): ReactNode {
  const query = useQuery<MessageDetail>({ queryKey: [MESSAGES_URL, id] });
  const [, navigate] = useLocation();

  return (
    <div
      className="pane"
      onKeyDown={({ key, target }) => {
        // In a field, Escape belongs to the field.
        if (key === 'Escape' && !(target as Element).matches('textarea, select'))
          navigate(backHref);
      }}
    >
      <div className="pane-bar">
        <Link className="button secondary" data-tone="quiet" href={backHref}>
          <ArrowLeft aria-hidden /> Wróć do listy
        </Link>
        <h1 className="visually-hidden">Wiadomość</h1>
        <Button icon={RefreshCw} compact busy={query.isFetching} onClick={() => void refreshData()}>
          Odśwież
        </Button>
      </div>
      {isStatus(query.error, 404) ? (
        <EmptyState icon={FileX} title="Nie ma takiej wiadomości">
          <p>Mogła zostać usunięta na wniosek nadawcy albo po upływie okresu przechowywania.</p>
        </EmptyState>
      ) : (
        <Loaded query={query}>{(message) => <MessageView message={message} />}</Loaded>
      )}
    </div>
  );
}
