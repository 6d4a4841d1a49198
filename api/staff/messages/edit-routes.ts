import * as z from 'zod/mini';
import {
  MAX_NOTE_LENGTH,
  MAX_STATUS_CHANGES,
  MESSAGE_STATUSES,
  type StatusChangesView,
} from '../../contract/panel-messages';
import { countVisible } from '../../contract/typed-text';
import { CHANNEL_NAMES } from '../../delivery/channel-list';
import { retryDelivery } from '../../delivery/retry';
import {
  changeAssignee,
  changeStatus,
  changeStatuses,
  conflict,
  markAnswered,
  requireMessage,
} from '../../enquiries/edits';
import { addNote } from '../../enquiries/notes';
import { ApiError } from '../../platform/http/api-error';
import { oneOf, parseFields, readFields, text } from '../../platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';

const statusSchema = z.object({ from: oneOf(MESSAGE_STATUSES), to: oneOf(MESSAGE_STATUSES) });
const statusesSchema = z.object({
  changes: z.pipe(
    // The length first, or each item of a huge list would be given its own errors.
    z
      .array(z.unknown(), 'Oczekiwano listy')
      .check(z.maxLength(MAX_STATUS_CHANGES, `Najwyżej ${MAX_STATUS_CHANGES} wiadomości naraz`)),
    z.array(z.extend(statusSchema, { id: text(64) })),
  ),
});
const assigneeSchema = z.object({ from: z.nullable(text(200)), to: z.nullable(text(200)) });
const answeredSchema = z.object({ answered: z.boolean('Oczekiwano true albo false') });
const retrySchema = z.object({ id: z.string(), channel: oneOf(CHANNEL_NAMES) });
const noteSchema = z.object({
  id: text(64).check(z.regex(/^[\w-]{8,}$/, 'Nieprawidłowy identyfikator')),
  text: text(MAX_NOTE_LENGTH).check(
    z.trim(),
    z.refine((note) => countVisible(note) > 0, 'Notatka nie może być pusta.'),
  ),
});

export function addEditRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database } = parts;

  router.put('/messages/status', needs('enquiries'), async (ctx) => {
    const { changes } = await readFields(ctx, statusesSchema);
    ctx.body = { skipped: await changeStatuses(parts, changes) } satisfies StatusChangesView;
  });

  router.put('/messages/:id/status', needs('enquiries'), async (ctx) => {
    await changeStatus(parts, String(ctx.params.id), await readFields(ctx, statusSchema));
    ctx.status = 204;
  });

  router.put('/messages/:id/assignee', needs('enquiries'), async (ctx) => {
    const change = await readFields(ctx, assigneeSchema);
    if (change.to !== null && change.to !== ctx.state.principal.username) {
      throw new ApiError('invalid', { errors: { to: 'Sprawę można przypisać tylko sobie.' } });
    }
    await changeAssignee(parts, String(ctx.params.id), change);
    ctx.status = 204;
  });

  router.put('/messages/:id/answered', needs('enquiries'), async (ctx) => {
    const { answered } = await readFields(ctx, answeredSchema);
    await markAnswered(database, String(ctx.params.id), answered);
    ctx.status = 204;
  });

  router.post('/messages/:id/notes', needs('enquiries'), async (ctx) => {
    const note = await readFields(ctx, noteSchema);
    const author = ctx.state.principal.username;
    await addNote(database, String(ctx.params.id), { ...note, author, createdAt: new Date() });
    ctx.status = 204;
  });

  router.post('/messages/:id/deliveries/:channel/retry', needs('enquiries'), async (ctx) => {
    const { id, channel } = parseFields(retrySchema, ctx.params);
    if (!(await retryDelivery(database, id, channel))) {
      await requireMessage(database, id);
      throw conflict('Nie ma czego ponawiać: ta wysyłka właśnie trwa albo już się zakończyła.');
    }
    parts.wakeDeliveries?.();
    ctx.status = 204;
  });
}
