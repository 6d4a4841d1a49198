import type { BannerConfig, OwnService } from '#contract/site-banner';
import { toPolicyUrl } from '../snippets/policy-url';

const toAddress = (typed = ''): string => toPolicyUrl(typed) ?? typed;

const isBlank = (value: unknown): boolean =>
  typeof value === 'string' ? !value.trim() : Object.keys(value ?? {}).length === 0;

/** Leaves out what is empty, of the optional fields that are named. */
function withoutBlanks<Fields extends object>(fields: Fields, names = Object.keys(fields)): Fields {
  const kept = Object.entries(fields).filter(
    ([name, value]) => !names.includes(name) || !isBlank(value),
  );
  return Object.fromEntries(kept) as Fields;
}

function tidyService(service: OwnService): OwnService {
  const { purpose, hosts = [], transfers, policyUrl } = service;
  return withoutBlanks(
    {
      ...service,
      purpose: withoutBlanks(purpose, ['en']),
      hosts: hosts.filter(Boolean),
      // An empty list says that no data leaves the EEA, which only a file can state.
      transfers:
        transfers?.length && !transfers.some(Boolean) ? undefined : transfers?.filter(Boolean),
      policyUrl: toAddress(policyUrl),
    },
    ['hosts', 'cookies', 'policyUrl'],
  );
}

/** What the editor's fields hold, as a configuration: a field that was left empty is not given. */
export function tidyConfig(config: BannerConfig): BannerConfig {
  const { pl = {}, en = {} } = config.texts ?? {};
  return withoutBlanks(
    {
      ...config,
      policyUrl: toAddress(config.policyUrl),
      texts: withoutBlanks({ pl: withoutBlanks(pl), en: withoutBlanks(en) }),
      services: config.services?.map((service) =>
        typeof service === 'string' ? service : tidyService(service),
      ),
    },
    ['shareDomain', 'texts', 'services', 'colors'],
  );
}
