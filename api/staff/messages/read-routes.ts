import * as z from 'zod/mini';
import {
  COUNT_CAP,
  MAX_SEARCH_LENGTH,
  type MessageCounts,
  type MessagePage,
} from '#contract/panel-messages';
import { copyLabel } from '../../delivery/channel-list';
import { requireMessage } from '../../enquiries/edits';
import { exportMessages } from '../../enquiries/export';
import { findPage } from '../../enquiries/search/find-page';
import { hasTermStarting, searchPrefixes } from '../../enquiries/search/search-prefixes';
import { filterFields, selectMessages, type Selection } from '../../enquiries/search/selection';
import { cursorField, toPage } from '#platform/db/paging';
import { parseFields, readFields, text } from '#platform/http/fields';
import { formatField, sendDownload } from '../download';
import type { StaffParts, StaffRouter } from '../parts';
import { needs, needsRecentPassword } from '../permissions';
import { toDetail, toSummary } from './views';

const searchText = z._default(text(MAX_SEARCH_LENGTH), '');

// Strict, because a misspelt filter would otherwise list or export everything.
const UNKNOWN = 'Nieznany parametr';
const listSchema = z.strictObject({ ...filterFields, cursor: cursorField }, UNKNOWN);
const searchSchema = z.extend(listSchema, { text: searchText });
const exportSchema = z.strictObject(
  { ...filterFields, text: searchText, format: formatField },
  UNKNOWN,
);

export function addReadRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database } = parts;

  async function listPage(selection: Selection, prefixes: string[]): Promise<MessagePage> {
    const { items, nextCursor } = toPage(await findPage(database, selection, prefixes));
    return { messages: items.map(toSummary), nextCursor };
  }

  router.get('/messages', needs('enquiries'), async (ctx) => {
    const filter = parseFields(listSchema, ctx.query);
    ctx.body = await listPage(selectMessages(filter, ctx.state.principal.username), []);
  });

  router.post('/messages/search', needs('enquiries'), async (ctx) => {
    const fields = await readFields(ctx, searchSchema);
    const prefixes = await searchPrefixes(database, fields.text);
    ctx.body = await listPage(selectMessages(fields, ctx.state.principal.username), prefixes);
  });

  router.post('/messages/export', needs('personal_data'), needsRecentPassword, async (ctx) => {
    const { format, ...fields } = await readFields(ctx, exportSchema);
    const actor = ctx.state.principal.username;
    const terms = (await searchPrefixes(database, fields.text)).map(hasTermStarting);
    const filter = { $and: [selectMessages(fields, actor).condition, ...terms] };
    sendDownload(
      parts,
      ctx,
      'wiadomosci',
      format,
      await exportMessages(parts, { filter, format, actor, channelLabel: copyLabel }),
    );
  });

  router.get('/messages/counts', needs('enquiries'), async (ctx) => {
    const count = (status: keyof MessageCounts): Promise<number> => {
      const { condition, hint } = selectMessages({ status }, ctx.state.principal.username);
      return database.messages.countDocuments(condition, { hint, limit: COUNT_CAP });
    };
    ctx.body = {
      overdue: await count('overdue'),
      mine: await count('mine'),
      new: await count('new'),
      in_progress: await count('in_progress'),
    } satisfies MessageCounts;
  });

  router.get('/messages/:id', needs('enquiries'), async (ctx) => {
    ctx.body = toDetail(await requireMessage(database, String(ctx.params.id)));
  });
}
