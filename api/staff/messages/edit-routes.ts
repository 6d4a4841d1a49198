import * as z from 'zod/mini';
import { OUTCOMES } from '#contract/outcomes';
import { MAX_NOTE_LENGTH, MAX_STATUS_CHANGES, MESSAGE_STATUSES } from '#contract/panel-messages';
import { countVisible } from '#contract/typed-text';
import { CHANNEL_NAMES } from '../../delivery/channel-list';
import { retryDelivery } from '../../delivery/retry';
import { markAnswered, undoAnswerMark } from '../../enquiries/answer-mark';
import { changeStatus, changeStatuses, requireMessage, setOutcome } from '../../enquiries/edits';
import { addNote } from '../../enquiries/notes';
import { oneOf, parseFields, readFields, text } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';
import { countsAsWork } from './counts-as-work';
import { requireUnderWay } from './require-under-way';

const flag = z.boolean('Oczekiwano true albo false');
const move = { from: oneOf(MESSAGE_STATUSES), to: oneOf(MESSAGE_STATUSES) };
const statusSchema = z.object({ ...move, undo: z.optional(flag) });
const statusesSchema = z.object({
  undo: z.optional(flag),
  changes: z.pipe(
    // The length first, or each item of a huge list would be given its own errors.
    z
      .array(z.unknown(), 'Oczekiwano listy')
      .check(z.maxLength(MAX_STATUS_CHANGES, `Najwyżej ${MAX_STATUS_CHANGES} wiadomości naraz`)),
    z.array(z.object({ ...move, id: text(64) })),
  ),
});
const answeredSchema = z.object({ answered: flag, anew: z.optional(flag) });
const outcome = z.nullable(oneOf(OUTCOMES));
const outcomeSchema = z.object({ outcome, from: z.optional(outcome) });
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
  const work = countsAsWork(parts);

  router.put('/messages/status', needs('enquiries'), async (ctx) => {
    const { changes, undo } = await readFields(ctx, statusesSchema);
    ctx.body = await changeStatuses(parts, changes, ctx.state.principal.username, undo);
  });

  router.put('/messages/:id/status', needs('enquiries'), async (ctx) => {
    await changeStatus(
      parts,
      String(ctx.params.id),
      await readFields(ctx, statusSchema),
      ctx.state.principal.username,
    );
    ctx.status = 204;
  });

  router.put('/messages/:id/answered', needs('enquiries'), work, async (ctx) => {
    const { answered, anew } = await readFields(ctx, answeredSchema);
    const [id, actor] = [String(ctx.params.id), ctx.state.principal.username];
    await (answered
      ? markAnswered(database, id, actor, anew)
      : undoAnswerMark(database, id, actor));
    ctx.status = 204;
  });

  router.put('/messages/:id/outcome', needs('enquiries'), work, async (ctx) => {
    const change = await readFields(ctx, outcomeSchema);
    await setOutcome(database, String(ctx.params.id), change, ctx.state.principal.username);
    ctx.status = 204;
  });

  router.post('/messages/:id/notes', needs('enquiries'), work, async (ctx) => {
    const note = await readFields(ctx, noteSchema);
    const author = ctx.state.principal.username;
    await addNote(database, String(ctx.params.id), { ...note, author, createdAt: new Date() });
    ctx.status = 204;
  });

  router.post('/messages/:id/deliveries/:channel/retry', needs('enquiries'), work, async (ctx) => {
    const { id, channel } = parseFields(retrySchema, ctx.params);
    if (!(await retryDelivery(database, id, channel))) {
      const message = await requireMessage(database, id);
      requireUnderWay(message, message.deliveries[channel]);
    }
    parts.wakeDeliveries?.();
    ctx.status = 204;
  });
}
