import { MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { UnsentRepliesView } from '#contract/panel-replies';
import { PANEL_API } from '#contract/panel-session';
import { POLL_MS, useLiveQuery } from '../data/query-client';
import { Notice } from '../ui/states';

const UNSENT_URL = `${PANEL_API}/replies/unsent`;
const NAMED = 3;

/** Above every view of the inbox, since the author has moved on by the time a reply fails. */
export function UnsentReplies(): ReactNode {
  const { data } = useLiveQuery<UnsentRepliesView>({
    queryKey: [UNSENT_URL],
    refetchInterval: POLL_MS,
  });
  if (!data?.messages.length) return null;
  const { messages } = data;

  return (
    <div className="unsent">
      <Notice tone="danger" icon={MailX} role="alert">
        <strong>Niewysłane odpowiedzi:</strong>
        <ul>
          {messages.slice(0, NAMED).map(({ id, firstName, lastName }) => (
            <li key={id}>
              <Link href={`/wiadomosci/${id}`}>
                <bdi>
                  {firstName} {lastName}
                </bdi>
              </Link>
            </li>
          ))}
        </ul>
        {messages.length > NAMED && 'Kolejne sprawy pojawią się tu po załatwieniu tych.'}
      </Notice>
    </div>
  );
}
