import type { PipelineChanges } from '../contract/stored-enquiry';
import { newId } from '../platform/new-id';
import { conflict, requireMessage, type Change } from './edits';
import { recordStep } from './history';
import type { EnquiryParts } from './parts';
import { selectMessages } from './search/selection';
import { setStatus } from './status';

interface Assignment extends Change<string | null> {
  /** Where to tell the new assignee, if someone else chose them. */
  notify?: string;
}

function handOverChanges(
  { deliveryRules }: EnquiryParts,
  address: string | undefined,
  by: string | null,
): PipelineChanges {
  const delivery = deliveryRules.queueMail(new Date());
  if (!delivery || !address || !by) return { handOver: '$$REMOVE' };
  return {
    handOver: { $literal: { id: newId(), address, by } },
    'deliveries.handover': { $literal: delivery },
  };
}

/** False if `from` is out of date. Work on a message starts with its assignee, and ends without one. */
export async function assign(
  parts: EnquiryParts,
  id: string,
  { from, to, notify }: Assignment,
  actor: string | null,
): Promise<boolean> {
  const changes = {
    assignee: to ? { $literal: to } : '$$REMOVE',
    ...handOverChanges(parts, notify, actor),
    ...recordStep({ kind: 'assignee', assignee: to }, actor),
  };
  const { matchedCount } = await parts.database.messages.updateOne(
    { _id: id, assignee: from ?? { $exists: false } },
    [{ $set: changes }],
  );
  if (matchedCount === 0) return false;
  if (to) await setStatus(parts, id, 'in_progress', 'new', actor);
  else await setStatus(parts, id, 'new', 'in_progress', actor);
  return true;
}

export async function changeAssignee(
  parts: EnquiryParts,
  id: string,
  change: Assignment,
  actor: string,
): Promise<void> {
  if (change.from !== change.to && (await assign(parts, id, change, actor))) return;
  const { assignee = null } = await requireMessage(parts.database, id);
  if (assignee === change.to) return;
  throw conflict(
    assignee
      ? `Tę sprawę prowadzi już ${assignee}. Twojej zmiany nie zapisano.`
      : 'Tej sprawy nikt już nie prowadzi. Twojej zmiany nie zapisano.',
  );
}

/** Returns to the new ones every open enquiry of someone who can no longer work on it. */
export async function releaseEnquiries(
  parts: EnquiryParts,
  username: string,
  actor: string,
): Promise<void> {
  const { condition, hint } = selectMessages({ status: 'mine' }, username);
  const held = await parts.database.messages
    .find(condition, { hint, projection: { _id: 1 } })
    .toArray();
  for (const { _id } of held) await assign(parts, _id, { from: username, to: null }, actor);
}
