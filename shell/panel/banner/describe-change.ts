import { DEFAULT_BANNER_OPTIONS, type BannerConfig } from '#contract/site-banner';
import { tidyConfig } from './tidy-config';

type Field = keyof BannerConfig;

const FIELD_NAMES: Record<Field, string> = {
  controller: 'administrator',
  policyUrl: 'adres polityki',
  shareDomain: 'wspólna domena',
  consentMode: 'Consent Mode',
  reopenButton: 'przycisk zmiany decyzji',
  revision: 'ponowne pytanie',
  language: 'język',
  theme: 'motyw',
  position: 'położenie',
  colors: 'kolory',
  texts: 'teksty',
  services: 'usługi',
};

/** JSON in which the order of an object's keys does not count. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );

/** What differs, in the words that staff read. Empty if the two would publish the same banner. */
export function changedFields(before: BannerConfig, after: BannerConfig): string[] {
  const [one, other] = [before, after].map((config) => ({
    ...DEFAULT_BANNER_OPTIONS,
    ...tidyConfig(config),
  }));
  return (Object.keys(FIELD_NAMES) as Field[])
    .filter((field) => canonical(one?.[field]) !== canonical(other?.[field]))
    .map((field) => FIELD_NAMES[field]);
}
