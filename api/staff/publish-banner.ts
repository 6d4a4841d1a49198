import { isDeepStrictEqual } from 'node:util';
import type { BannerVersionDocument } from '../banners/collections';
import { expandConfig } from '../banners/expand-config';
import { readConfig } from '../banners/read-config';
import { findVersion, insertVersion } from '../banners/versions';
import type { Language } from '#contract/language';
import type { PartnerDocument } from '../partners/collections';
import type { StaffParts } from './parts';

interface Publication {
  partner: PartnerDocument;
  /** Not yet checked. */
  config: unknown;
  actor: string;
  /** Of the messages about a bad configuration. */
  lang: Language;
  /** The latest version that the author knew of, or 0. Without it, nobody is overtaken. */
  basedOn?: number;
}

/** For the panel and the command line. Null if somebody else has published since `basedOn`. */
export async function publishBanner(
  { database, audit }: Pick<StaffParts, 'database' | 'audit'>,
  { partner, actor, lang, basedOn, ...typed }: Publication,
): Promise<BannerVersionDocument | null> {
  const checked = readConfig(typed.config, partner.origins, lang);
  for (;;) {
    const latest = await findVersion(database, partner._id);
    const last = latest?.version ?? 0;
    // A lower revision would bring back the consents that a higher one has voided.
    const { revision = 1 } = latest?.banner ?? {};
    const config = revision > (checked.revision ?? 1) ? { ...checked, revision } : checked;
    if (basedOn !== undefined) {
      // A second click, or a repeat after a lost answer.
      if (isDeepStrictEqual(latest?.banner, expandConfig(config))) return latest;
      if (basedOn !== last) return null;
    }
    const fields = { partnerId: partner._id, version: last + 1, config, publishedBy: actor };
    const published = await insertVersion(database, fields);
    if (!published) continue;
    await audit({ action: 'publish_banner', actor, count: 1, subject: partner.name });
    return published;
  }
}
