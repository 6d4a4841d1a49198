import { CircleCheckBig, Inbox, SearchX } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { MAX_STATUS_CHANGES, PAGE_SIZE, type MessageFilter } from '#contract/panel-messages';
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
  onClear: () => void;
}

export function MessageList({ filter, text, openId, onClear }: MessageListProps): ReactNode {
  const { query, loadOlder, loadingOlder } = useMessages(toServerFilter(filter, text), text);
  const { messages: listed = [], hasOlder } = query.data ?? {};
  const selection = useSelection(listed);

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
        {query.data && `Na liście: ${countOf(listed.length, 'message')}`}
      </p>
      <SelectionBar
        listed={listed}
        selection={selection}
        // Enough for a flood in one press, but never the whole archive.
        loadOlder={hasOlder ? () => loadOlder(MAX_STATUS_CHANGES) : undefined}
        loading={loadingOlder}
      />
      <Loaded query={query}>
        {({ messages }) =>
          messages.length === 0 ? (
            <NoMessages filter={filter} text={text} onClear={onClear} />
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
      {hasOlder && (
        <Button busy={loadingOlder} onClick={() => void loadOlder(PAGE_SIZE)}>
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

function NoMessages({ filter, text, onClear }: MessageListProps): ReactNode {
  if (text || countNarrowing(filter) > 0) {
    return (
      <EmptyState icon={SearchX} title="Nic nie pasuje">
        <p>
          Wyszukiwarka dopasowuje początki słów i adresów. Wpisz mniej znaków albo zmień filtry.
        </p>
        <Button
          onClick={() => {
            // The button is about to go, and would take the keyboard's focus with it.
            document.querySelector('h1')?.focus();
            onClear();
          }}
        >
          Usuń wszystkie filtry
        </Button>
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
