import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AUDIT_ACTIONS, type AuditPage } from '../../../api/contract/audit';
import { PANEL_API } from '../../../api/contract/panel-session';
import { readKey } from '../data/query-client';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { countOf, formatMoment } from '../ui/format';
import { Loaded } from '../ui/states';

export function AuditLog(): ReactNode {
  const query = useInfiniteQuery({
    queryKey: [PANEL_API, 'audit'],
    queryFn: ({ pageParam }) =>
      readKey<AuditPage>([PANEL_API, pageParam ? `audit?cursor=${pageParam}` : 'audit']),
    initialPageParam: '',
    getNextPageParam: (page) => page?.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page?.entries ?? []),
  });

  return (
    <Card
      title="Dziennik operacji"
      hint="Kto i kiedy eksportował lub usuwał dane. Dziennik nie zapisuje, czyje to były dane."
    >
      <Loaded query={query}>
        {(entries) =>
          entries.length === 0 ? (
            <p>Nie było jeszcze żadnej operacji.</p>
          ) : (
            <ul className="entries">
              {entries.map(({ id, at, actor, action, count }) => (
                <li key={id}>
                  <div>
                    {AUDIT_ACTIONS[action]}
                    <p className="muted small">
                      {actor} · <time dateTime={at}>{formatMoment(at)}</time>
                    </p>
                  </div>
                  <span className="muted small">{countOf(count, 'record')}</span>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <div>
          <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            Pokaż starsze
          </Button>
        </div>
      )}
    </Card>
  );
}
