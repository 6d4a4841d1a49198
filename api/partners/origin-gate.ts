import type { Context } from 'koa';
import { ApiError } from '#platform/http/api-error';
import type { OriginGate } from '#platform/http/caller';
import type { Platform } from '#platform/platform';
import type { PartnerCollections } from './collections';
import { patternsFor } from './origins';
import { findPartnerByName } from './partners';
import { recordRefusal } from './refused-origins';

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
    const owners = await database.partners.find({ origins: { $in: patterns } }).toArray();
    // The most exact pattern comes first.
    const [owner] = patterns.flatMap((one) =>
      owners.filter(({ origins }) => origins.includes(one)),
    );
    if (owner) return { origin, partner: owner.name };
    if (patterns.length > 0) await recordRefusal(database, origin);
    throw new ApiError('origin_not_registered', { hint: registrationHint(origin, patterns) });
  };
}
