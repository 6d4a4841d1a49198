import { Check, Reply, Undo2, UserRoundCheck, UserRoundMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  MESSAGE_STATUSES,
  type MessageDetail,
  type Status,
} from '../../../api/contract/panel-messages';
import { SERVICE_LABELS } from '../../../api/contract/services';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { STATUS_NAMES } from '../ui/names';
import { ActionError } from '../ui/states';
import { Quarantine, Suspicion } from './spam-notices';

const SUBJECT = { pl: 'Odpowiedź na zapytanie', en: 'Reply to your enquiry' };

/** The address is escaped, since `?` and `&` are legal in one and would add recipients or a body. */
function replyHref({ email, lang, service }: MessageDetail): string {
  const about = service && service !== 'other' ? `: ${SERVICE_LABELS[lang][service]}` : '';
  const address = email.split('@').map(encodeURIComponent).join('@');
  return `mailto:${address}?subject=${encodeURIComponent(SUBJECT[lang] + about)}`;
}

interface Edit {
  field: 'status' | 'assignee' | 'answered';
  body: object;
}

export function MessageActions({ message }: { message: MessageDetail }): ReactNode {
  const { username } = useSession();
  const { id, status, assignee, answeredAt } = message;
  const edit = useChange(({ field, body }: Edit) =>
    request('PUT', `${MESSAGES_URL}/${id}/${field}`, body),
  );
  const saving = (field: Edit['field']): boolean =>
    edit.isPending && edit.variables.field === field;
  const moveTo = (to: Status): void => {
    if (to === status || saving('status')) return;
    edit.mutate({ field: 'status', body: { from: status, to } });
  };
  const mine = assignee === username;

  return (
    <>
      <div className="message-actions">
        <a className="button" href={replyHref(message)}>
          <Reply aria-hidden /> Odpowiedz
        </a>
        <Button
          icon={mine ? UserRoundMinus : UserRoundCheck}
          busy={saving('assignee')}
          onClick={() =>
            edit.mutate({ field: 'assignee', body: { from: assignee, to: mine ? null : username } })
          }
        >
          {mine ? 'Oddaj sprawę' : assignee ? 'Przejmij sprawę' : 'Zajmę się tym'}
        </Button>
        <Button
          icon={answeredAt ? Undo2 : Check}
          busy={saving('answered')}
          onClick={() => edit.mutate({ field: 'answered', body: { answered: !answeredAt } })}
        >
          {answeredAt ? 'Cofnij oznaczenie odpowiedzi' : 'Oznacz odpowiedź jako wysłaną'}
        </Button>
      </div>
      {/* Buttons, not a select: arrow keys on a select would save every status on the way. */}
      <div className="segments" role="group" aria-label="Status wiadomości">
        {MESSAGE_STATUSES.map((to) => (
          <button
            key={to}
            type="button"
            aria-pressed={to === status}
            aria-disabled={saving('status') || undefined}
            onClick={() => moveTo(to)}
          >
            {STATUS_NAMES[to]}
          </button>
        ))}
      </div>
      <ActionError error={edit.error} />
      {message.quarantineReasons && (
        <Quarantine
          reasons={message.quarantineReasons}
          busy={saving('status')}
          onRelease={() => moveTo('new')}
        />
      )}
      {message.suspicion && status !== 'spam' && <Suspicion signals={message.suspicion} />}
    </>
  );
}
