import { addedValues } from '#contract/contact-fields';
import type { MessageDetail } from '#contract/panel-message-detail';
import type { DeliveryView, MessageSummary } from '#contract/panel-messages';
import { isHeldBack } from '#contract/stored-enquiry';
import { CHANNELS } from '../../delivery/channel-list';
import { unsentReply } from '../../delivery/replies/unsent-replies';
import type { ListedMessage } from '../../enquiries/search/find-page';
import { toProgress, toTimeline } from '../../enquiries/timeline';

const EXCERPT = /^.{0,160}/u;

const iso = (date: Date | undefined): string | null => date?.toISOString() ?? null;

function toDeliveries({ deliveries }: ListedMessage): DeliveryView[] {
  return CHANNELS.flatMap(({ name: channel, label }) => {
    const delivery = deliveries[channel];
    return delivery ? { channel, label, ...toProgress(delivery) } : [];
  });
}

export function toSummary(message: ListedMessage): MessageSummary {
  const { firstName, lastName, email, company, service, status } = message;
  return {
    id: message._id,
    firstName,
    lastName,
    email,
    company,
    service,
    excerpt: EXCERPT.exec(message.message.replace(/\s+/g, ' '))?.[0] ?? '',
    createdAt: message.createdAt.toISOString(),
    status,
    partner: message.source.partner,
    assignee: message.assignee ?? null,
    answeredAt: iso(message.answeredAt),
    expiresAt: message.expiresAt.toISOString(),
    heldBack: isHeldBack(message),
    deliveryFailed: toDeliveries(message).some(({ state }) =>
      ['failed', 'retrying'].includes(state),
    ),
    noteCount: message.notes?.length ?? 0,
    suspicion: message.suspicion ?? null,
    outcome: message.outcome ?? null,
    unsentReply: unsentReply(message),
  };
}

export function toDetail(message: ListedMessage): MessageDetail {
  const { source, quarantine, notes = [] } = message;
  return {
    ...toSummary(message),
    message: message.message,
    addedFields: addedValues(message),
    lang: message.lang,
    ...source,
    policyVersion: message.policyVersion,
    policyHash: message.policyHash,
    quarantineReasons: quarantine && !quarantine.releasedAt ? quarantine.reasons : null,
    deliveries: toDeliveries(message),
    timeline: toTimeline(message),
    undoneAnswerAt: iso(message.undoneAnswerAt),
    undoStatus: message.undo?.before.status ?? null,
    notes: notes.map((note) => ({ ...note, createdAt: note.createdAt.toISOString() })),
  };
}
