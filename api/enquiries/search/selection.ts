import type { Document, Filter } from 'mongodb';
import * as z from 'zod/mini';
import {
  MESSAGE_STATUSES,
  OPEN_STATUSES,
  OWN_SITE,
  PARTNER_SOURCE_PREFIX,
  STATUS_FILTERS,
  type MessageFilter,
} from '#contract/panel-messages';
import { RESPONSE_HOURS } from '#contract/response-times';
import { SERVICES } from '#contract/services';
import { afterCursor } from '#platform/db/paging';
import { oneOf, text } from '#platform/http/fields';
import { fromNow, HOUR } from '#platform/time';
import { addDays, momentInWarsaw } from '#platform/warsaw-days';
import { BY_PARTNER, BY_STATUS, type MessageDocument } from '../collections';

const BAD_DAY = 'Oczekiwano daty RRRR-MM-DD';
const day = z.iso.date(BAD_DAY).check(z.startsWith('2', BAD_DAY));
const SOURCE = new RegExp(`^(${OWN_SITE}|${PARTNER_SOURCE_PREFIX}.+)$`);

export const filterFields = {
  status: z.optional(oneOf(STATUS_FILTERS)),
  service: z.optional(oneOf([...SERVICES, 'none'])),
  source: z.optional(text(200).check(z.regex(SOURCE, 'Nieznane źródło'))),
  from: z.optional(day),
  to: z.optional(day),
};

export type MessageCondition = Filter<MessageDocument>;

/** Which messages are meant, and the index that yields them newest first. */
export interface Selection {
  condition: MessageCondition;
  hint: Document;
}

function statusCondition(status: MessageFilter['status'], username: string): MessageCondition {
  const open = { status: { $in: OPEN_STATUSES } };
  switch (status) {
    case undefined:
      return { status: { $in: MESSAGE_STATUSES } };
    case 'inbox':
      return { status: { $in: [...OPEN_STATUSES, 'done'] } };
    case 'mine':
      return { ...open, assignee: username };
    case 'overdue':
      return {
        ...open,
        answeredAt: { $exists: false },
        createdAt: { $lt: fromNow(-RESPONSE_HOURS.answer * HOUR) },
      };
    default:
      return { status };
  }
}

/**
 * A filter left open lists every value that the field can have. MongoDB then merges one sorted
 * range for each, so two indexes serve every combination and intake pays for no more.
 */
export function selectMessages(
  { status, service, source, from, to, cursor }: MessageFilter & { cursor?: string },
  username = '',
): Selection {
  const partner = source && source !== OWN_SITE && source.slice(PARTNER_SOURCE_PREFIX.length);
  const services = service ? [service === 'none' ? null : service] : [...SERVICES, null];
  const conditions = [statusCondition(status, username), afterCursor(cursor)];
  if (service || !partner) conditions.push({ service: { $in: services } });
  if (source) conditions.push({ 'source.partner': partner || null });
  if (from) conditions.push({ createdAt: { $gte: momentInWarsaw(from) } });
  if (to) conditions.push({ createdAt: { $lt: momentInWarsaw(addDays(to, 1)) } });
  return { condition: { $and: conditions }, hint: partner ? BY_PARTNER : BY_STATUS };
}
