import { useState, type ReactNode } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import { PANEL_API } from '#contract/panel-session';
import type { ColleaguesView } from '#contract/panel-timeline';
import { useLiveQuery } from '../data/query-client';
import { useSession } from '../session/session';
import { Dialog } from '../ui/dialog';
import { Loaded } from '../ui/states';
import { useEdit } from './use-edit';

const COLLEAGUES_URL = `${PANEL_API}/colleagues`;

interface HandOverProps {
  message: MessageDetail;
  onClose: () => void;
}

export function HandOverDialog({ message, onClose }: HandOverProps): ReactNode {
  const { username: own } = useSession();
  const query = useLiveQuery<ColleaguesView>({ queryKey: [COLLEAGUES_URL] });
  const edit = useEdit(message.id, 'assignee');
  // As it was when the dialog opened, so that a colleague who takes it meanwhile is not overruled unseen.
  const [opened] = useState(message);
  const { assignee: from } = edit.isError ? message : opened;
  const others = query.data?.colleagues.filter(
    ({ username }) => username !== own && username !== from,
  );
  const handOver = (to: string): void => edit.mutate({ from, to }, { onSuccess: onClose });

  return (
    <Dialog
      title="Komu przekazać sprawę?"
      confirmLabel="Przekaż"
      action={edit}
      onConfirm={({ to }) => (to ? handOver(to) : onClose())}
      onClose={onClose}
    >
      <Loaded query={query}>
        {() =>
          others?.length ? (
            <div
              className="colleagues"
              role="radiogroup"
              aria-label="Osoba, która poprowadzi sprawę"
            >
              {others.map(({ username, fullName, getsMail }) => (
                <label key={username} className="tick">
                  <input type="radio" name="to" value={username} required />
                  <span>
                    {fullName ? `${fullName} (${username})` : username}
                    <span className="muted small">
                      {getsMail
                        ? 'Dostanie powiadomienie e-mailem'
                        : 'Nie dostanie e-maila, więc daj znać osobiście'}
                    </span>
                  </span>
                </label>
              ))}
            </div>
          ) : (
            <p>Nie ma komu przekazać tej sprawy. Nowe konta zakłada administrator.</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
