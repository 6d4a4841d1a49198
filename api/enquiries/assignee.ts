import type { Status } from '#contract/panel-messages';
import type { PipelineChanges } from '#contract/stored-enquiry';
import { newId } from '#platform/new-id';
import { conflict, requireMessage, type Change } from './edits';
import { recordStep } from './history';
import type { EnquiryParts } from './parts';
import { selectMessages } from './search/selection';

interface Assignment extends Change<string | null> {
  /** The new assignee has an address, at which to tell them if someone else chose them. */
  hasAddress?: boolean;
}

function handOverChanges({ deliveryRules }: EnquiryParts, by: string | null): PipelineChanges {
  const delivery = deliveryRules.queueMail(new Date());
  if (!delivery || !by) return { handOver: '$$REMOVE' };
  return {
    handOver: { $literal: { id: newId(), by } },
    'deliveries.handover': { $literal: delivery },
  };
}

function moveIf(from: Status, status: Status, actor: string | null): PipelineChanges {
  const changes = { status, changedAt: '$$NOW', ...recordStep({ kind: 'status', status }, actor) };
  return Object.fromEntries(
    Object.entries(changes).map(([field, value]) => [
      field,
      { $cond: [{ $eq: ['$status', from] }, value, `$${field}`] },
    ]),
  );
}

/**
 * Work on a message starts with its assignee, and ends without one.
 * False if `from` is out of date, or it would hand spam to a colleague.
 */
export async function assign(
  parts: EnquiryParts,
  id: string,
  { from, to, hasAddress }: Assignment,
  actor: string | null,
): Promise<boolean> {
  const handsOver = to !== null && to !== actor;
  const changes = {
    assignee: to ? { $literal: to } : '$$REMOVE',
    undo: '$$REMOVE',
    ...handOverChanges(parts, handsOver && hasAddress ? actor : null),
    ...recordStep({ kind: 'assignee', assignee: to }, actor),
  };
  const move = to ? moveIf('new', 'in_progress', actor) : moveIf('in_progress', 'new', actor);
  const { matchedCount } = await parts.database.messages.updateOne(
    {
      _id: id,
      assignee: from ?? { $exists: false },
      ...(handsOver && { status: { $ne: 'spam' } }),
    },
    [{ $set: changes }, { $set: move }],
  );
  return matchedCount > 0;
}

export async function changeAssignee(
  parts: EnquiryParts,
  id: string,
  change: Assignment,
  actor: string,
): Promise<void> {
  if (change.from !== change.to && (await assign(parts, id, change, actor))) return;
  const { assignee = null, status } = await requireMessage(parts.database, id);
  if (assignee === change.to) return;
  if (status === 'spam' && assignee === change.from) {
    throw conflict('Ta wiadomość jest w spamie, więc jej nie przekazano.');
  }
  throw conflict(
    assignee
      ? `Tę sprawę prowadzi już ${assignee}. Twojej zmiany nie zapisano.`
      : 'Tej sprawy nikt już nie prowadzi. Twojej zmiany nie zapisano.',
  );
}

/** Returns to the new ones every open enquiry of someone who can no longer work on it. */
export async function releaseEnquiries(parts: EnquiryParts, username: string): Promise<void> {
  const { condition, hint } = selectMessages({ status: 'mine' }, username);
  const held = await parts.database.messages
    .find(condition, { hint, projection: { _id: 1 } })
    .toArray();
  for (const { _id } of held) await assign(parts, _id, { from: username, to: null }, null);
}
