import * as z from 'zod/mini';
import { isEmailAddress } from '#contract/contact-schema';
import type { CopiesView, ErasureView, PersonView } from '#contract/panel-privacy';
import { cleanAddress } from '#contract/typed-text';
import { copyLabel } from '../../delivery/channel-list';
import { exportMessages } from '../../enquiries/export';
import { erasePerson, findPerson, personFilter, type PersonSummary } from '../../enquiries/person';
import { findNewest } from '../../enquiries/search/find-page';
import { toPage } from '#platform/db/paging';
import { emailKey } from '#platform/email-key';
import { ApiError } from '#platform/http/api-error';
import { readFields, text } from '#platform/http/fields';
import { formatField, sendDownload } from '../download';
import { toSummary } from '../messages/views';
import type { StaffParts, StaffRouter } from '../parts';
import { needs, needsRecentPassword } from '../permissions';

// A typo or a pasted "Name <address>" must not read as "we hold nothing on this person".
const email = text(300).check(
  z.refine(
    (typed) => isEmailAddress(cleanAddress(typed)),
    'Wpisz sam adres e-mail, na przykład jan@firma.example.',
  ),
);
const findSchema = z.object({ email });
const exportSchema = z.object({ email, format: formatField });
const eraseSchema = z.object({ email, confirmation: text(300) });

function toCopies({ copies }: PersonSummary): CopiesView {
  const copiesIn = Object.keys(copies);
  return { copiesIn, copyLabels: copiesIn.map(copyLabel) };
}

export function addPersonRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database } = parts;

  router.post('/person/find', needs('personal_data'), async (ctx) => {
    const { email } = await readFields(ctx, findSchema);
    const condition = personFilter(email);
    const { items } = toPage(await findNewest(database, { condition, hint: { emailKey: 1 } }));
    const found = await findPerson(parts, email);
    const messages = items.map(toSummary);
    ctx.body = { total: found.messages, messages, ...toCopies(found) } satisfies PersonView;
  });

  router.post('/person/export', needs('personal_data'), needsRecentPassword, async (ctx) => {
    const { email, format } = await readFields(ctx, exportSchema);
    const actor = ctx.state.principal.username;
    const request = { filter: personFilter(email), format, actor, channelLabel: copyLabel };
    sendDownload(parts, ctx, 'dane-osoby', format, await exportMessages(parts, request));
  });

  router.post('/person/erase', needs('personal_data'), needsRecentPassword, async (ctx) => {
    const { email, confirmation } = await readFields(ctx, eraseSchema);
    if (emailKey(confirmation) !== emailKey(email)) {
      const errors = { confirmation: 'Wpisany adres jest inny. Niczego nie usunięto.' };
      throw new ApiError('invalid', { errors });
    }
    const erased = await erasePerson(parts, email, ctx.state.principal.username);
    ctx.body = { erased: erased.messages, ...toCopies(erased) } satisfies ErasureView;
  });
}
