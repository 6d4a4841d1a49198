// Puts what a scan has found into the draft of a partner's banner.
import { CATALOGUE } from '../../banners/catalogue/catalogue';
import type { BannerCollections } from '../../banners/collections';
import { changeDraft, findDraft } from '../../banners/drafts';
import { MAX_SERVICES } from '../../banners/read-config';
import { findVersion } from '../../banners/versions';
import { ALL_CATEGORIES } from '#contract/consent';
import { serviceAt } from '#contract/consent-services';
import type { BannerDraft } from '#contract/panel-banners';
import type { SeenService } from '#contract/scan';
import type { OwnService } from '#contract/site-banner';
import type { Database } from '#platform/db/database';
import { newId } from '#platform/new-id';

/** The draft, or else what the editor would begin one from. */
export async function workingDraft(
  database: BannerCollections,
  partnerId: string,
): Promise<BannerDraft> {
  const [draft, latest] = await Promise.all([
    findDraft(database, partnerId),
    findVersion(database, partnerId),
  ]);
  const config = latest?.config ?? { controller: '', policyUrl: '' };
  return draft ?? { config, basedOn: latest?.version ?? 0, seen: null };
}

type Entry = string | OwnService;

const idOf = (entry: Entry) => (typeof entry === 'string' ? entry : entry.id);

function freeId(name: string, entries: Entry[]): string {
  const taken = [...ALL_CATEGORIES, ...CATALOGUE.map(({ id }) => id), ...entries.map(idOf)];
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const slug = words.join('-').slice(0, 32).padEnd(2, '0');
  let id = slug;
  for (let number = 2; taken.includes(id); number++) id = `${slug}-${number}`;
  return id;
}

/** Its provider and purpose are left for a person to write, and until then it cannot be published. */
function toEntry(
  { service, name, category = 'marketing', hosts, cookies }: SeenService,
  entries: Entry[],
): Entry {
  return (
    CATALOGUE.find(({ id }) => id === service)?.id ?? {
      id: freeId(name, entries),
      name: name.slice(0, 80),
      category,
      provider: '',
      purpose: { pl: '' },
      hosts: hosts.slice(0, 20),
      cookies: cookies.slice(0, 30).map((cookie) => ({ name: cookie })),
    }
  );
}

/** The services that were found and that the draft lacks, as many as it has room for. */
export function missingFrom(
  { config: { services = [] } }: BannerDraft,
  found: SeenService[],
): SeenService[] {
  const own = services.flatMap((entry) =>
    typeof entry === 'string' ? [] : { hosts: [], ...entry },
  );
  const isInDraft = ({ service, name, hosts }: SeenService) =>
    services.some((entry) => idOf(entry) === service) ||
    own.some((entry) => entry.name === name.slice(0, 80)) ||
    (hosts.length > 0 && hosts.every((hostname) => serviceAt({ hostname, pathname: '' }, own)));
  const room = Math.max(MAX_SERVICES - services.length, 0);
  return found.filter((service) => service.undeclared && !isInDraft(service)).slice(0, room);
}

/** False if somebody saved the draft in the same instant. */
export async function addToDraft(
  database: Database<BannerCollections>,
  partnerId: string,
  found: SeenService[],
): Promise<boolean> {
  const draft = await workingDraft(database, partnerId);
  const added = missingFrom(draft, found);
  const services = [...(draft.config.services ?? [])];
  for (const service of added) services.push(toEntry(service, services));
  const config = { ...draft.config, services };
  // As a new editor, so that a tab with the older draft is warned before it overwrites this.
  return (
    added.length === 0 || changeDraft(database, partnerId, { ...draft, config, editor: newId() })
  );
}
