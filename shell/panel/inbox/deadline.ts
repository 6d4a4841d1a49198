import { OPEN_STATUSES, type MessageSummary } from '../../../api/contract/panel-messages';
import { RESPONSE_HOURS } from '../../../api/contract/response-times';

export function answerDueAt(message: MessageSummary): number {
  return Date.parse(message.createdAt) + RESPONSE_HOURS.answer * 3_600_000;
}

/** In milliseconds, negative once overdue; null when nobody is waiting for an answer. */
export function timeLeft(message: MessageSummary, now: number): number | null {
  const waiting = !message.answeredAt && OPEN_STATUSES.includes(message.status);
  return waiting ? answerDueAt(message) - now : null;
}

export function isOverdue(message: MessageSummary, now: number): boolean {
  return (timeLeft(message, now) ?? 0) < 0;
}
