import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from '#platform/platform';
import { singleFlight } from '#platform/single-flight';
import { writeWhole } from '#platform/write-whole';
import type { BannerCollections } from './collections';
import { bannerKey, type Version } from './script-data';
import { droppedServices, latestVersionIds } from './versions';

/** However many visitors come, the database is asked no more often than this. */
const MAX_AGE_MS = 200;
/** How long a visitor may wait for the database, before getting what was last known. */
const MAX_WAIT_MS = 150;

export interface PublishedBanners {
  /** Reads what is published now. It never rejects. */
  refresh(): Promise<void>;
  /** The latest version of a registered partner's banner. Rejects if that cannot be known. */
  byKey(key: string): Promise<Version | undefined>;
}

/**
 * Holds each partner's latest version in memory, and a copy of them on the disk for a server that
 * starts while the database is down.
 */
export function createPublishedBanners(
  { config, database, log }: Platform<BannerCollections>,
  listPartnerIds: () => Promise<string[]>,
): PublishedBanners {
  const copyFile = join(config.dataDir, 'published-banners.json');
  let latest: Version[] | undefined;
  let askedAt = -Infinity;
  let briefWait: Promise<unknown> = Promise.resolve();
  let saving = Promise.resolve();

  const copyRead = readFile(copyFile, 'utf8')
    .then((text) => {
      latest ??= JSON.parse(text) as Version[];
    })
    .catch(() => undefined);

  const saveCopy = () => writeWhole(copyFile, JSON.stringify(latest));

  async function load(): Promise<void> {
    const [partnerIds, versionIds] = await Promise.all([
      listPartnerIds(),
      latestVersionIds(database),
      copyRead,
    ]);
    const ids = partnerIds.flatMap((partnerId) => versionIds.get(partnerId) ?? []);
    // The copy on the disk may be from a release that did not look for dropped services.
    const kept = (latest ?? []).filter(({ _id, dropped }) => dropped && ids.includes(_id));
    const missing = ids.filter((id) => !kept.some(({ _id }) => _id === id));
    if (missing.length === 0 && kept.length === (latest?.length ?? 0)) {
      latest = kept;
      return;
    }

    const projection = { partnerId: 1, version: 1, banner: 1 };
    const added = database.bannerVersions.find({ _id: { $in: missing } }, { projection });
    const current = [...kept];
    for (const version of await added.toArray()) {
      current.push({ ...version, dropped: await droppedServices(database, version) });
    }
    latest = current;
    saving = saving.then(saveCopy).catch((err: unknown) => {
      log.warn({ err }, 'the copy of the published banners was not saved in DATA_DIR');
    });
  }

  const refresh = singleFlight(async () => {
    askedAt = performance.now();
    const loading = database.withinDeadline(load).catch(() => undefined);
    briefWait = Promise.race([loading, sleep(MAX_WAIT_MS)]);
    await loading;
  });

  return {
    refresh,
    async byKey(key) {
      const refreshed = performance.now() - askedAt > MAX_AGE_MS ? refresh() : undefined;
      const find = () => latest?.find(({ partnerId }) => bannerKey(partnerId) === key);
      await Promise.all([briefWait, copyRead]);
      // With nothing to fall back on, a slow answer is better than none.
      if (!find()) await refreshed;
      if (!latest) throw new Error('The published banners are not known');
      return find();
    },
  };
}
