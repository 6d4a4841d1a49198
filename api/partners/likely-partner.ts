import type { PartnerDocument } from '../platform/db/documents';

function bareHost(origin: string): string {
  return origin.replace(/^https?:\/\/(\*\.|www\.)?|:\d+$/g, '');
}

/** Embeds usually break when a partner's site gains or loses `www`, a subdomain, https or a port. */
export function likelyPartner(refused: string, partners: PartnerDocument[]): string | null {
  const host = `.${bareHost(refused)}`;
  const partner = partners.find(({ origins }) =>
    origins.some((origin) => host.endsWith(`.${bareHost(origin)}`)),
  );
  return partner?.name ?? null;
}
