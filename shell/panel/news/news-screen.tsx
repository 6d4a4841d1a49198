import { keepPreviousData, useIsMutating } from '@tanstack/react-query';
import { Newspaper, Plus, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { NOTE_ROWS_A_PAGE, type NoteList, type NoteRow } from '#contract/panel-news';
import { isValid } from '#contract/content-values';
import { SERVICE_LABELS } from '#contract/services';
import { typeset } from '../../shared/typeset';
import { ContentTabs, NEWS_PATH } from '../content/content-tabs';
import { useLiveQuery } from '../data/query-client';
import { Screen } from '../layout/screen';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { EmptyState, Loaded } from '../ui/states';
import { NoteBadges } from './state-badges';
import { beginWork, NEWS_URL } from './work';
import './news.css';

function Row({ row }: { row: NoteRow }): ReactNode {
  const day = row.date.slice(0, 10);
  const facts = [
    isValid('date', day) && typeset(day),
    row.isEvent && 'Wydarzenie',
    row.service && SERVICE_LABELS.pl[row.service],
    row.hasEnglish && 'Także po angielsku',
  ];
  return (
    <li>
      <div>
        <Link href={`${NEWS_PATH}/${row.id}`}>{typeset(row.title) || 'Bez tytułu'}</Link>
        <p className="muted small">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="cluster">
        <NoteBadges {...row} />
      </div>
    </li>
  );
}

export function NewsScreen(): ReactNode {
  const [, navigate] = useLocation();
  const [{ search, page }, setAsked] = useState({ search: '', page: 1 });
  // A note that was just left is still being saved, and the list is read again after that.
  const saving = useIsMutating({ predicate: ({ options }) => !!options.scope });
  const list = useLiveQuery<NoteList>({
    enabled: saving === 0,
    queryKey: [`${NEWS_URL}?${new URLSearchParams({ search, page: String(page) }).toString()}`],
    placeholderData: keepPreviousData,
  });
  const pages = Math.ceil((list.data?.total ?? 0) / NOTE_ROWS_A_PAGE);

  function add(): void {
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
    beginWork(id);
    navigate(`${NEWS_PATH}/${id}?nowy`);
  }

  return (
    <Screen
      title="Aktualności"
      actions={
        <Button tone="primary" icon={Plus} onClick={add}>
          Nowy wpis
        </Button>
      }
    >
      <ContentTabs current="notes" />
      <Loaded query={list}>
        {({ notes, total }) =>
          total === 0 && !search && !list.isPlaceholderData ? (
            <EmptyState icon={Newspaper} title="Nie ma jeszcze żadnego wpisu">
              <p>Aktualności pojawią się w&nbsp;menu strony, gdy opublikujesz pierwszy.</p>
            </EmptyState>
          ) : (
            <div className="card note-list">
              <Field label="Szukaj w tytułach">
                <input
                  type="search"
                  maxLength={200}
                  value={search}
                  onChange={({ target }) => setAsked({ search: target.value, page: 1 })}
                />
              </Field>
              {total === 0 && (
                <EmptyState icon={SearchX} title="Żaden tytuł nie zawiera tych słów" />
              )}
              <ul className="entries">
                {notes.map((row) => (
                  <Row key={row.id} row={row} />
                ))}
              </ul>
              {(pages > 1 || page > 1) && (
                <div className="cluster">
                  <Button
                    disabled={page === 1}
                    onClick={() => setAsked({ search, page: page - 1 })}
                  >
                    Nowsze
                  </Button>
                  <span className="muted small" role="status">{`Strona ${page} z ${pages}`}</span>
                  <Button
                    disabled={page >= pages}
                    onClick={() => setAsked({ search, page: page + 1 })}
                  >
                    Starsze
                  </Button>
                </div>
              )}
            </div>
          )
        }
      </Loaded>
    </Screen>
  );
}
