import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OPEN_STATUSES, type MessagePage, type MessageSummary } from '#contract/panel-messages';
import { EXPIRY_WARNING_DAYS, MESSAGE_MAX_MONTHS } from '#contract/retention';
import { MESSAGES_URL, useLiveQuery } from '../data/query-client';
import { request } from '../data/request';
import { formatShortDay } from '../ui/format';
import { Notice } from '../ui/states';
import { isExpiring, useNow } from './deadline';

const NAMED = 3;

async function readOldestOpen(): Promise<MessageSummary[]> {
  const lastArrival = new Date();
  lastArrival.setUTCDate(lastArrival.getUTCDate() + EXPIRY_WARNING_DAYS + 1);
  lastArrival.setUTCMonth(lastArrival.getUTCMonth() - MESSAGE_MAX_MONTHS);
  const to = lastArrival.toISOString().slice(0, 10);
  const pages = await Promise.all(
    OPEN_STATUSES.map((status) =>
      request<MessagePage>('POST', `${MESSAGES_URL}/search`, { status, to }),
    ),
  );
  return pages.flatMap(({ messages }) => messages);
}

/** Above every view of the inbox, since such enquiries are at the very end of the list. */
export function ExpiringEnquiries(): ReactNode {
  const now = useNow();
  const { data = [] } = useLiveQuery({ queryKey: ['expiring'], queryFn: readOldestOpen });
  const expiring = data
    .filter((message) => isExpiring(message, now))
    .sort((one, other) => one.expiresAt.localeCompare(other.expiresAt));
  if (expiring.length === 0) return null;

  return (
    <div className="unsent">
      <Notice tone="warning" icon={Trash2}>
        <strong>Otwarte sprawy, które wkrótce zostaną usunięte:</strong>
        <ul>
          {expiring.slice(0, NAMED).map(({ id, firstName, lastName, expiresAt }) => (
            <li key={id}>
              <Link href={`/wiadomosci/${id}`}>
                <bdi>
                  {firstName} {lastName}
                </bdi>
              </Link>{' '}
              ({formatShortDay(expiresAt)})
            </li>
          ))}
        </ul>
        {expiring.length > NAMED && 'Pozostałe znajdziesz na końcu listy.'}
      </Notice>
    </div>
  );
}
