import * as z from 'zod/mini';
import type { PartnersView, SourcesView } from '#contract/panel-partners';
import { lastMessageAt, listCreditedPartners } from '../enquiries/partner-messages';
import { normalizeOrigin } from '../partners/origins';
import { byName, listPartners } from '../partners/partners';
import { likelyPartner, listRefusedOrigins } from '../partners/refused-origins';
import { countErrorToasts } from '../partners/toast-counts';
import type { Database } from '#platform/db/database';
import { parseFields, readFields, text } from '#platform/http/fields';
import { explainPartner, partnerCalled } from './named-partner';
import { describeRemoval, partnerChanges } from './partner-changes';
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

const nameSchema = z.object({ name: text(1000) });
const originSchema = z.extend(nameSchema, { origin: text(2000) });
const changeSchema = z.extend(originSchema, { newOrigin: text(2000) });
const renameSchema = z.extend(nameSchema, { newName: text(1000) });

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
    await changesBy(ctx.state).add(name, [origin]).catch(explainPartner());
    ctx.status = 204;
  });

  router.post('/partners/rename', needs('partners'), async (ctx) => {
    const { name, newName } = await readFields(ctx, renameSchema);
    await changesBy(ctx.state).rename(name, newName).catch(explainPartner('newName'));
    ctx.status = 204;
  });

  router.post('/partners/remove-origin', needs('partners'), async (ctx) => {
    const { name, origin } = await readFields(ctx, originSchema);
    await changesBy(ctx.state).removeOrigin(name, origin).catch(explainPartner());
    ctx.status = 204;
  });

  router.post('/partners/change-origin', needs('partners'), async (ctx) => {
    const { name, origin, newOrigin } = await readFields(ctx, changeSchema);
    const field = normalizeOrigin(origin) && 'newOrigin';
    await changesBy(ctx.state).changeOrigin(name, origin, newOrigin).catch(explainPartner(field));
    ctx.status = 204;
  });

  router.get('/partners/removal', needs('partners'), async (ctx) => {
    const { name } = parseFields(nameSchema, ctx.query);
    ctx.body = await describeRemoval(database, await partnerCalled(database, name));
  });

  router.post('/partners/remove', needs('partners'), async (ctx) => {
    const { name } = await readFields(ctx, nameSchema);
    await changesBy(ctx.state).remove(name).catch(explainPartner());
    ctx.status = 204;
  });
}
