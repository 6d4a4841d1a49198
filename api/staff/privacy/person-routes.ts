import * as z from 'zod/mini';
import { isEmailAddress } from '../../contract/contact-schema';
import type { ErasureView, PersonView } from '../../contract/panel-privacy';
import { cleanAddress } from '../../contract/typed-text';
import { copyHolder } from '../../delivery/channel-list';
import { exportMessages } from '../../enquiries/export';
import { erasePerson, personFilter } from '../../enquiries/person';
import { findNewest } from '../../enquiries/search/find-page';
import { toPage } from '../../platform/db/paging';
import { emailKey } from '../../platform/email-key';
import { ApiError } from '../../platform/http/api-error';
import { exportFormat, readFields, text } from '../../platform/http/fields';
import { sendDownload } from '../download';
import { toSummary } from '../messages/views';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';

// A typo or a pasted "Name <address>" must not read as "we hold nothing on this person".
const email = text(300).check(
  z.refine(
    (typed) => isEmailAddress(cleanAddress(typed)),
    'Wpisz sam adres e-mail, na przykład jan@firma.example.',
  ),
);
const findSchema = z.object({ email });
const exportSchema = z.object({ email, format: exportFormat });
const eraseSchema = z.object({ email, confirmation: text(300) });

export function addPersonRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database } = parts;

  router.post('/person/find', needs('personal_data'), async (ctx) => {
    const condition = personFilter((await readFields(ctx, findSchema)).email);
    const { items } = toPage(await findNewest(database, { condition, hint: { emailKey: 1 } }));
    const total = await database.messages.countDocuments(condition);
    ctx.body = { total, messages: items.map(toSummary) } satisfies PersonView;
  });

  router.post('/person/export', needs('personal_data'), async (ctx) => {
    const { email, format } = await readFields(ctx, exportSchema);
    const request = { filter: personFilter(email), format, actor: ctx.state.principal.username };
    sendDownload(parts, ctx, 'dane-osoby', format, await exportMessages(parts, request));
  });

  router.post('/person/erase', needs('personal_data'), async (ctx) => {
    const { email, confirmation } = await readFields(ctx, eraseSchema);
    if (emailKey(confirmation) !== emailKey(email)) {
      const errors = { confirmation: 'Wpisany adres jest inny. Niczego nie usunięto.' };
      throw new ApiError('invalid', { errors });
    }
    const { messages, copies } = await erasePerson(parts, email, ctx.state.principal.username);
    const copiesIn = Object.keys(copies);
    const copyLabels = copiesIn.map((name) => copyHolder(name).label);
    ctx.body = { erased: messages, copiesIn, copyLabels } satisfies ErasureView;
  });
}
