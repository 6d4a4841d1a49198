import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { OPEN_STATUSES, type MessageSummary } from '#contract/panel-messages';
import { MESSAGE_MAX_MONTHS } from '#contract/retention';
import { isExpiring, useNow } from '../inbox/deadline';
import { formatDay } from '../ui/format';
import { Notice } from '../ui/states';

export function DeletionNotice({ message }: { message: MessageSummary }): ReactNode {
  const day = formatDay(message.expiresAt);
  if (isExpiring(message, useNow())) {
    return (
      <Notice tone="danger" icon={Trash2}>
        <strong>Ta sprawa zostanie usunięta {day}</strong> Miną wtedy {MESSAGE_MAX_MONTHS} miesiące
        od wpłynięcia zapytania. Znikną też notatki i odpowiedzi, a terminu nie można przedłużyć.
      </Notice>
    );
  }
  return (
    !OPEN_STATUSES.includes(message.status) && (
      <Notice tone="neutral" icon={Trash2}>
        Wiadomość zostanie automatycznie usunięta {day}
      </Notice>
    )
  );
}
