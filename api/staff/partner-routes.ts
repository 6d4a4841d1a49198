import * as z from 'zod/mini';
import type { PartnersView, SourcesView } from '../contract/panel-partners';
import { lastMessageAt, listCreditedPartners } from '../enquiries/partner-messages';
import { byName, listPartners, MAX_PARTNER_NAME, PartnerError } from '../partners/partners';
import { likelyPartner, listRefusedOrigins } from '../partners/refused-origins';
import { countErrorToasts } from '../partners/toast-counts';
import type { Database } from '../platform/db/database';
import { ApiError } from '../platform/http/api-error';
import { readFields, text } from '../platform/http/fields';
import { partnerChanges } from './partner-changes';
import type { StaffCollections, StaffParts, StaffRouter, StaffState } from './parts';
import { needs } from './permissions';

async function describePartners(database: Database<StaffCollections>): Promise<PartnersView> {
  const [partners, refused, errors] = await Promise.all([
    listPartners(database),
    listRefusedOrigins(database),
    countErrorToasts(database),
  ]);
  return {
    partners: await Promise.all(
      partners.map(async ({ name, origins }) => ({
        name,
        origins,
        lastMessageAt: await lastMessageAt(database, name),
        errorToasts: errors.get(name) ?? 0,
      })),
    ),
    refusals: refused.map(({ _id: origin, count, lastAt }) => ({
      origin,
      count,
      lastAt: lastAt.toISOString(),
      likelyPartner: likelyPartner(origin, partners),
    })),
    ownErrorToasts: errors.get(null) ?? 0,
  };
}

async function describeSources(database: Database<StaffCollections>): Promise<SourcesView> {
  const [partners, credited] = await Promise.all([
    listPartners(database),
    listCreditedPartners(database),
  ]);
  const registered = new Set(partners.map(({ name }) => name));
  const names = [...new Set([...registered, ...credited])];
  return { partners: names.map((name) => ({ name, removed: !registered.has(name) })).sort(byName) };
}

const originSchema = z.object({ name: text(1000), origin: text(2000) });
const renameSchema = z.object({ name: text(1000), newName: text(1000) });

/** `nameField` is the field of the request that held the name. */
function explain(error: unknown, nameField = 'name'): never {
  if (!(error instanceof PartnerError)) throw error;
  switch (error.reason) {
    case 'origin_taken':
      throw new ApiError('conflict', {
        message: `Ten adres należy już do partnera ${error.subject}.`,
      });
    case 'name_taken': {
      const message = `To obecna lub dawna nazwa partnera ${error.subject}. Wybierz inną.`;
      throw new ApiError('conflict', { message });
    }
    case 'name_has_history': {
      const message =
        'To nazwa usuniętego partnera, którego historię nadal przechowujemy. Wybierz inną.';
      throw new ApiError('conflict', { message });
    }
    case 'bad_name': {
      const message = `Nazwa partnera musi mieć od 1 do ${MAX_PARTNER_NAME} znaków.`;
      throw new ApiError('invalid', { errors: { [nameField]: message } });
    }
    case 'bad_origin': {
      const origin = 'Wpisz adres witryny, na przykład https://www.partner.example.';
      throw new ApiError('invalid', { errors: { origin } });
    }
  }
}

export function addPartnerRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database } = parts;
  const changesBy = ({ principal }: StaffState) => partnerChanges(parts, principal.username);

  router.get('/partners', needs('partners'), async (ctx) => {
    ctx.body = await describePartners(database);
  });

  router.get('/sources', needs('enquiries'), async (ctx) => {
    ctx.body = await describeSources(database);
  });

  router.post('/partners/add-origin', needs('partners'), async (ctx) => {
    const { name, origin } = await readFields(ctx, originSchema);
    await changesBy(ctx.state).add(name, [origin]).catch(explain);
    ctx.status = 204;
  });

  router.post('/partners/rename', needs('partners'), async (ctx) => {
    const { name, newName } = await readFields(ctx, renameSchema);
    const renamed = await changesBy(ctx.state)
      .rename(name, newName)
      .catch((error: unknown) => explain(error, 'newName'));
    if (!renamed)
      throw new ApiError('not_found', { message: 'Tego partnera nie ma już na liście.' });
    ctx.status = 204;
  });

  router.post('/partners/remove-origin', needs('partners'), async (ctx) => {
    const { name, origin } = await readFields(ctx, originSchema);
    if (!(await changesBy(ctx.state).removeOrigin(name, origin).catch(explain))) {
      throw new ApiError('not_found', { message: 'Tego adresu nie ma już na liście.' });
    }
    ctx.status = 204;
  });
}
