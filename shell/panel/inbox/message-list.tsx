import { CircleCheckBig, Inbox, SearchX } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Link } from 'wouter';
import {
  MAX_STATUS_CHANGES,
  type MessageFilter,
  type MessageSummary,
} from '../../../api/contract/panel-messages';
import { Button } from '../ui/button';
import { countOf } from '../ui/format';
import { EmptyState, Loaded } from '../ui/states';
import { countNarrowing, toQueryString, toServerFilter } from './filter';
import { MessageRow } from './message-row';
import { SelectionBar } from './selection-bar';
import { useMessages } from './use-messages';
import { useSelection } from './use-selection';

interface MessageListProps {
  filter: MessageFilter;
  text: string;
  openId?: string;
}

export function MessageList({ filter, text, openId }: MessageListProps): ReactNode {
  const query = useMessages(toServerFilter(filter, text), text);
  const listed = query.data ?? [];
  const selection = useSelection(listed);

  /** Enough for a flood in one press, but never the whole archive. */
  async function loadOlder(): Promise<MessageSummary[]> {
    const enough = listed.length + MAX_STATUS_CHANGES;
    let loaded = await query.fetchNextPage();
    while (loaded.hasNextPage && !loaded.isError && (loaded.data ?? []).length < enough) {
      loaded = await query.fetchNextPage();
    }
    return loaded.data ?? [];
  }

  // Closing a message returns to its row, which on a phone also restores the place in the list.
  const list = useRef<HTMLDivElement>(null);
  const lastOpen = useRef(openId);
  useEffect(() => {
    if (lastOpen.current && !openId) {
      const row = list.current?.querySelector<HTMLElement>(`[data-id="${lastOpen.current}"]`);
      (row ?? document.querySelector('h1'))?.focus();
    }
    lastOpen.current = openId;
  }, [openId]);

  return (
    <div className="rows" ref={list}>
      <p className="visually-hidden" role="status">
        {query.data && `Na liście: ${countOf(query.data.length, 'message')}`}
      </p>
      <SelectionBar
        listed={listed}
        selection={selection}
        loadOlder={query.hasNextPage ? loadOlder : undefined}
        loading={query.isFetchingNextPage}
      />
      <Loaded query={query}>
        {(messages) =>
          messages.length === 0 ? (
            <NoMessages filter={filter} text={text} />
          ) : (
            <ul aria-label="Lista wiadomości" onKeyDown={moveWithArrows}>
              {messages.map((message) => (
                <MessageRow
                  key={message.id}
                  message={message}
                  search={toQueryString(filter)}
                  current={message.id === openId}
                  selection={selection}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          Pokaż starsze
        </Button>
      )}
    </div>
  );
}

function moveWithArrows(event: KeyboardEvent): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const target = event.target as Element;
  const row = target.closest('li');
  const next = event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
  next?.querySelector(target.matches('input') ? 'input' : 'a')?.focus();
}

function NoMessages({ filter, text }: MessageListProps): ReactNode {
  if (text || countNarrowing(filter) > 0) {
    return (
      <EmptyState icon={SearchX} title="Nic nie pasuje">
        <p>
          Wyszukiwarka dopasowuje początki słów i adresów. Wpisz mniej znaków albo zmień filtry.
        </p>
        {toQueryString(filter) && <Link href="/">Usuń wszystkie filtry</Link>}
      </EmptyState>
    );
  }
  if (filter.status === 'overdue') {
    return <EmptyState icon={CircleCheckBig} title="Nikt nie czeka po terminie" />;
  }
  return (
    <EmptyState icon={Inbox} title="Nie ma tu wiadomości">
      {!filter.status && <p>Tu trafią zapytania z naszej strony i z formularzy u partnerów.</p>}
    </EmptyState>
  );
}
