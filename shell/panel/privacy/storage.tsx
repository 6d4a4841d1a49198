import { useState, type ReactNode } from 'react';
import { PANEL_API } from '#contract/panel-session';
import type { Shortening, StorageView } from '#contract/panel-storage';
import { BACKUP_DAYS } from '#contract/retention';
import { useChange, useLiveQuery } from '../data/query-client';
import { request } from '../data/request';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Facts } from '../ui/facts';
import { countOf, formatMoment } from '../ui/format';
import { Loaded, Notice } from '../ui/states';

function ShorteningNotice({ shortening }: { shortening: Shortening }): ReactNode {
  const { fromDays, toDays, affected, dueNow } = shortening;
  const [isAsking, setAsking] = useState(false);
  const confirm = useChange(() =>
    request('POST', `${PANEL_API}/retention/confirm`, { toDays, dueNow }),
  );

  return (
    <>
      <Notice tone="warning">
        W&nbsp;ustawieniach serwera ten okres to teraz {countOf(toDays, 'day')}. Dopóki go nie
        potwierdzisz, obowiązuje dłuższy. Jeśli to pomyłka, poproś administratora serwera
        o&nbsp;przywrócenie ustawienia.
      </Notice>
      <div>
        <Button onClick={() => setAsking(true)}>Potwierdź krótszy okres</Button>
      </div>
      {isAsking && (
        <Dialog
          title="Skrócić okres przechowywania?"
          confirmLabel="Skróć i usuń"
          tone="danger"
          action={confirm}
          onConfirm={() => confirm.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>
            Zakończone sprawy będziemy przechowywać przez {countOf(toDays, 'day')}, a&nbsp;nie przez{' '}
            {countOf(fromDays, 'day')}. Usuniętych nie przywróci nawet kopia zapasowa.
          </p>
          <Facts
            rows={[
              ['Usuniemy od razu', countOf(dueNow, 'message')],
              ['Skrócimy termin', countOf(affected - dueNow, 'message')],
            ]}
          />
        </Dialog>
      )}
    </>
  );
}

export function Storage(): ReactNode {
  const query = useLiveQuery<StorageView>({ queryKey: [PANEL_API, 'storage'] });
  return (
    <Card title="Kopie zapasowe i okres przechowywania">
      <Loaded query={query}>
        {({ lastBackupAt, backsUpDaily, handledDays, shortening }) => (
          <>
            <Facts
              rows={[
                [
                  'Ostatnia kopia',
                  lastBackupAt ? formatMoment(lastBackupAt) : 'jeszcze jej nie ma',
                ],
                [
                  'Kopie automatyczne',
                  backsUpDaily
                    ? `codziennie, usuwane po ${BACKUP_DAYS}\u00a0dniach`
                    : 'wyłączone w ustawieniach serwera',
                ],
                ['Zakończone sprawy', `przechowujemy przez ${countOf(handledDays, 'day')}`],
              ]}
            />
            {shortening && <ShorteningNotice shortening={shortening} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
