import * as z from 'zod/mini';
import type { PartnersView } from '../contract/panel-partners';
import { lastMessageAt } from '../enquiries/figures';
import {
  addPartner,
  listPartners,
  MAX_PARTNER_NAME,
  PartnerError,
  removePartnerOrigin,
} from '../partners/partners';
import { likelyPartner, listRefusedOrigins } from '../partners/refused-origins';
import { countErrorToasts } from '../partners/toast-counts';
import type { Database } from '../platform/db/database';
import { ApiError } from '../platform/http/api-error';
import { readFields, text } from '../platform/http/fields';
import type { StaffCollections, StaffParts, StaffRouter } from './parts';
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

const originSchema = z.object({ name: text(1000), origin: text(2000) });

function explain(error: unknown): never {
  if (!(error instanceof PartnerError)) throw error;
  if (error.reason === 'origin_taken') {
    throw new ApiError('conflict', { message: `Ten adres ma już partner ${error.subject}.` });
  }
  const errors: Record<string, string> =
    error.reason === 'bad_name'
      ? { name: `Nazwa partnera musi mieć od 1 do ${MAX_PARTNER_NAME} znaków.` }
      : { origin: 'Wpisz adres witryny, na przykład https://www.partner.example.' };
  throw new ApiError('invalid', { errors });
}

export function addPartnerRoutes(router: StaffRouter, { database }: StaffParts): void {
  router.get('/partners', needs('partners'), async (ctx) => {
    ctx.body = await describePartners(database);
  });

  router.post('/partners/add-origin', needs('partners'), async (ctx) => {
    const { name, origin } = await readFields(ctx, originSchema);
    await addPartner(database, name, [origin]).catch(explain);
    ctx.status = 204;
  });

  router.post('/partners/remove-origin', needs('partners'), async (ctx) => {
    const { name, origin } = await readFields(ctx, originSchema);
    if (!(await removePartnerOrigin(database, name, origin).catch(explain))) {
      throw new ApiError('not_found', { message: 'Tego adresu nie ma już na liście.' });
    }
    ctx.status = 204;
  });
}
