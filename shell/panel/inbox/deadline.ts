import { OPEN_STATUSES, type MessageSummary } from '#contract/panel-messages';
import { RESPONSE_HOURS } from '#contract/response-times';
import { EXPIRY_WARNING_DAYS } from '#contract/retention';
import { create } from 'zustand';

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

/** An open enquiry is deleted too, once it has been kept for the longest time allowed. */
export function isExpiring({ status, expiresAt }: MessageSummary, now: number): boolean {
  const daysLeft = (Date.parse(expiresAt) - now) / 86_400_000;
  return OPEN_STATUSES.includes(status) && daysLeft <= EXPIRY_WARNING_DAYS;
}

const useClock = create<{ now: number }>((set) => {
  setInterval(() => set({ now: Date.now() }), 20_000);
  return { now: Date.now() };
});

/** One clock for all countdowns. It redraws them without reading anything from the server. */
export function useNow(): number {
  return useClock((clock) => clock.now);
}
