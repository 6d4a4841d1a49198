import type { EnquiryOutcome } from '#contract/outcomes';
import type { HistoryEntry, Reply } from '#contract/stored-enquiry';
import { replySender } from '../../delivery/replies/reply-mail';
import type { MessageDocument } from '../../enquiries/collections';
import { messageExpiry } from '../../enquiries/retention';
import type { Config } from '#platform/config/config';
import { newId } from '#platform/new-id';
import { HOUR } from '#platform/time';
import { REPLY } from './made-up';

// What staff have done with a made-up message.

const after = (start: Date, hours: number): Date => new Date(start.getTime() + hours * HOUR);

export function taken(message: MessageDocument, actor: string): MessageDocument {
  const at = after(message.createdAt, 0.5);
  return {
    ...message,
    status: 'in_progress',
    assignee: actor,
    history: [
      { kind: 'assignee', assignee: actor, actor, at },
      { kind: 'status', status: 'in_progress', actor, at },
    ],
  };
}

interface Answer {
  author: string;
  afterHours: number;
  refused?: boolean;
}

export function replied(
  message: MessageDocument,
  { author, afterHours, refused }: Answer,
  { company }: Config,
): MessageDocument {
  const at = after(message.createdAt, afterHours);
  const attempt = { attempts: 1, queuedAt: at };
  const reply: Reply = {
    id: newId(),
    author,
    text: REPLY,
    createdAt: at,
    sender: replySender({}, message.lang, company),
    delivery: refused
      ? { state: 'failed', ...attempt, lastError: 'EENVELOPE 550' }
      : { state: 'sent', ...attempt, sentAt: at },
  };
  return { ...taken(message, author), replies: [reply], ...(!refused && { answeredAt: at }) };
}

export function closed(
  message: MessageDocument,
  outcome: EnquiryOutcome | undefined,
  config: Config,
): MessageDocument {
  const { createdAt, answeredAt = createdAt, assignee: actor = null, history = [] } = message;
  const at = after(answeredAt, 1);
  const steps: HistoryEntry[] = [...history, { kind: 'status', status: 'done', actor, at }];
  if (outcome) steps.push({ kind: 'outcome', outcome, actor, at });
  const expiresAt = messageExpiry(
    { createdAt, status: 'done', since: at },
    config.retentionHandledDays,
  );
  return {
    ...message,
    status: 'done',
    doneAt: at,
    history: steps,
    expiresAt,
    ...(outcome && { outcome }),
  };
}
