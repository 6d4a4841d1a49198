import * as z from 'zod/mini';
import { listOf } from '#contract/sentences';
import { MAX_REPLY_LENGTH, MAX_SAVED_REPLY_TITLE } from '#contract/panel-replies';
import { BLANK_NAMES, unknownBlanks, type SavedRepliesView } from '#contract/saved-replies';
import { cleanLine } from '#contract/typed-text';
import { listSavedReplies, removeSavedReply, storeSavedReply } from '../../enquiries/saved-replies';
import { ApiError } from '#platform/http/api-error';
import { oneOf, parseFields, readFields } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';
import { clientId, writtenText } from './written-fields';

const idSchema = z.object({ id: clientId });
const savedReplySchema = z.object({
  title: writtenText(MAX_SAVED_REPLY_TITLE, 'Nazwa szablonu').check(z.overwrite(cleanLine)),
  lang: oneOf(['pl', 'en']),
  text: writtenText(MAX_REPLY_LENGTH, 'Treść szablonu'),
  revision: z._default(z.int('Oczekiwano liczby'), 0),
});

export function addSavedReplyRoutes(router: StaffRouter, { database }: StaffParts): void {
  router.get('/saved-replies', needs('enquiries'), async (ctx) => {
    ctx.body = { savedReplies: await listSavedReplies(database) } satisfies SavedRepliesView;
  });

  router.put('/saved-replies/:id', needs('enquiries'), async (ctx) => {
    const fields = await readFields(ctx, savedReplySchema);
    const [unknown] = unknownBlanks(fields.text);
    if (unknown) {
      const errors = { text: `Nie ma pola ${unknown}. Dostępne są: ${listOf(BLANK_NAMES, 'pl')}.` };
      throw new ApiError('invalid', { errors });
    }
    await storeSavedReply(database, { ...parseFields(idSchema, ctx.params), ...fields });
    ctx.status = 204;
  });

  router.delete('/saved-replies/:id', needs('enquiries'), async (ctx) => {
    await removeSavedReply(database, String(ctx.params.id));
    ctx.status = 204;
  });
}
