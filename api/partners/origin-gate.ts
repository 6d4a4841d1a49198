import type { Context } from 'koa';
import { ApiError } from '#platform/http/api-error';
import type { OriginGate } from '#platform/http/caller';
import type { Platform } from '#platform/platform';
import { singleFlight } from '#platform/single-flight';
import type { PartnerCollections } from './collections';
import { patternsFor } from './origins';
import { findPartnerByName, listPartners } from './partners';
import { recordRefusal } from './refused-origins';

/** How old the list of partners may be when it admits an origin, and when it refuses one. */
const MAX_AGE_MS = { admit: 2000, refuse: 200 };

function isOwnSite(ctx: Context, origin: string, publicUrl: string): boolean {
  return (
    !origin ||
    origin === publicUrl ||
    ctx.get('Sec-Fetch-Site') === 'same-origin' ||
    // Browsers send no Sec-Fetch-Site over plain HTTP, as when trying the site from a phone.
    origin === `http://${ctx.get('Host')}`
  );
}

/** An origin is put into the command only if it is well formed. */
function registrationHint(origin: string, patterns: string[]): string {
  return patterns.length > 0
    ? `register this site with: npx reduta partner add NAME --origin ${origin}`
    : 'a sandboxed frame or a local file has an opaque origin, which cannot be registered. Add allow-same-origin, or link to the hosted form.';
}

export function createOriginGate({ config, database }: Platform<PartnerCollections>): OriginGate {
  let partnerByPattern = new Map<string, string>();
  let loadedAt = -Infinity;

  const reload = singleFlight(async () => {
    const startedAt = performance.now();
    const partners = await listPartners(database);
    partnerByPattern = new Map(
      partners.flatMap(({ name, origins }) => origins.map((origin) => [origin, name])),
    );
    loadedAt = startedAt;
  });
  const findPartner = async (patterns: string[], maxAge: number) => {
    if (performance.now() - loadedAt > maxAge) await reload();
    return patterns.map((pattern) => partnerByPattern.get(pattern)).find(Boolean);
  };

  return async (ctx, hosted) => {
    const origin = ctx.get('Origin');
    const isOurs = isOwnSite(ctx, origin, config.publicUrl);
    // A sandboxed frame hides the origin of our own page too. The hosted form is open to all anyway.
    if (hosted && (isOurs || origin === 'null')) {
      // A partner who has been removed meanwhile loses the credit, and the enquiry is kept.
      const host = await findPartnerByName(database, hosted);
      if (host || isOurs) return { origin: config.publicUrl, partner: host?.name ?? null };
    }
    if (isOurs) return { origin: config.publicUrl, partner: null };

    const patterns = patternsFor(origin);
    const partner =
      (await findPartner(patterns, MAX_AGE_MS.admit)) ??
      (await findPartner(patterns, MAX_AGE_MS.refuse));
    if (partner) return { origin, partner };
    if (patterns.length > 0) await recordRefusal(database, origin);
    throw new ApiError('origin_not_registered', { hint: registrationHint(origin, patterns) });
  };
}
