import type { UseMutationResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import type { ReplyRequest } from '#contract/panel-replies';
import { answersFor, type TimelineEntry } from '#contract/panel-timeline';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { useSession } from '../session/session';
import { useDraft, type Draft } from './drafts';

const keyOf = (answer: TimelineEntry): string => ('id' in answer ? answer.id : answer.at);

export const mayHaveArrived = (answer: TimelineEntry): boolean =>
  answer.kind !== 'reply' || !['failed', 'skipped'].includes(answer.delivery.state);

export interface ReplyWork {
  draft: Draft | undefined;
  write: (text: string) => void;
  discard: () => void;
  /** Answers given since the screen was opened, or since the draft was begun. */
  newer: TimelineEntry[];
  sending: UseMutationResult<void, Error, Draft>;
}

/** The draft of a reply, and what its author may not have seen yet. */
export function useReply(message: MessageDetail, onSent: () => void): ReplyWork {
  const answers = answersFor(useSession().username, message.timeline);
  const { draft, write, discard } = useDraft(message, 'reply');
  const [known, setKnown] = useState(() => draft?.known ?? answers.map(keyOf));

  const sending = useChange(async ({ id, text }: Draft) => {
    setKnown([...answers.map(keyOf), id]);
    const reply: ReplyRequest = { id, text, seen: answers.length };
    await request('POST', `${MESSAGES_URL}/${message.id}/replies`, reply);
    discard(id);
    onSent();
  });

  // The request failed, yet the reply is in the timeline: only the server's answer was lost.
  const arrivedAnyway = sending.isError && answers.map(keyOf).includes(sending.variables.id);
  const finish = useEffectEvent(() => {
    sending.reset();
    onSent();
  });
  useEffect(() => {
    if (arrivedAnyway) finish();
  }, [arrivedAnyway]);

  return {
    draft,
    write: (text) => write(text, known),
    discard: () => discard(),
    newer: answers.filter((answer) => !known.includes(keyOf(answer)) && mayHaveArrived(answer)),
    sending,
  };
}
