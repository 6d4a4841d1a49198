import type { ReactNode } from 'react';
import type { RemovalView } from '#contract/panel-partners';
import { CONSENT_RECEIPT_MONTHS } from '#contract/retention';
import { typeset } from '../../shared/typeset';
import { useChange, useLiveQuery } from '../data/query-client';
import { request } from '../data/request';
import { Dialog } from '../ui/dialog';
import { countOf } from '../ui/format';
import { Loaded } from '../ui/states';
import { PARTNERS_URL } from './use-partners';

function Consequences({ title, items }: { title: string; items: (string | false)[] }): ReactNode {
  const shown = items.filter((item) => item !== false);
  if (shown.length === 0) return null;
  return (
    <div>
      <strong>{title}</strong>
      <ul className="consequences">
        {shown.map((item) => (
          <li key={item}>{typeset(item)}</li>
        ))}
      </ul>
    </div>
  );
}

interface RemovePartnerProps {
  name: string;
  onClose: () => void;
}

export function RemovePartnerDialog({ name, onClose }: RemovePartnerProps): ReactNode {
  const remove = useChange(async () => {
    await request('POST', `${PARTNERS_URL}/remove`, { name });
    onClose();
  });
  const query = useLiveQuery<RemovalView>({
    queryKey: [PARTNERS_URL, `removal?name=${encodeURIComponent(name)}`],
    // Or the refresh after the removal would ask about a partner who is gone.
    enabled: !remove.isPending,
  });
  return (
    <Dialog
      title={`Usunąć partnera ${name}?`}
      confirmLabel="Usuń partnera"
      tone="danger"
      action={remove}
      // Not before the person has been told what goes.
      onConfirm={() => query.data && remove.mutate()}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ banner, draft, scanReports, weeklyScan }) => (
          <>
            <Consequences
              title="Przestanie działać"
              items={[
                'Formularz w witrynach partnera i link do jego formularza.',
                'Zapisywanie potwierdzeń zgód.',
                banner &&
                  'Opublikowany baner cookies. Odwiedzający nie zmienią w nim ani nie wycofają zgody.',
                weeklyScan && 'Cotygodniowy skan.',
              ]}
            />
            <Consequences
              title="Usuniemy bezpowrotnie"
              items={[
                scanReports > 0 &&
                  `${countOf(scanReports, 'report')} ze skanów. Jeśli ich potrzebujesz, pobierz je wcześniej.`,
                draft && 'Nieopublikowany szkic banera.',
              ]}
            />
            <Consequences
              title="Zostaną"
              items={[
                'Otrzymane zapytania i potwierdzenia zgód.',
                banner &&
                  `Opublikowane wersje banera, przez ${countOf(CONSENT_RECEIPT_MONTHS, 'month')}, na potrzeby dowodów zgody.`,
              ]}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
