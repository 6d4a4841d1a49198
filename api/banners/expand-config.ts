import type { ConsentService } from '#contract/consent-services';
import { inEachLanguage, type Language } from '#contract/language';
import { asSentence, fillIn, listOf } from '#contract/sentences';
import {
  DEFAULT_BANNER_OPTIONS,
  type BannerConfig,
  type OwnService,
  type PublishedBanner,
  type Wording,
} from '#contract/site-banner';
import { SITE_TEXTS } from '#contract/site-banner-texts';
import { CATALOGUE } from './catalogue/catalogue';
import { describeService } from './describe-service';

/** More would push the buttons off a phone's screen. The settings list them all. */
const MAX_NAMED_SERVICES = 12;
const MORE = { pl: 'inne, wymienione w\u00a0ustawieniach', en: 'others listed in the settings' };

function expandService(service: string | OwnService): ConsentService {
  if (typeof service !== 'string') {
    const { pl, en } = service.purpose;
    return { hosts: [], cookies: [], ...service, purpose: { pl, en: en || pl } };
  }
  const entry = CATALOGUE.find(({ id }) => id === service);
  if (!entry) throw new Error(`${service} is not in the catalogue`);
  const { sources, ...facts } = entry;
  return facts;
}

function wordingOf(config: BannerConfig, services: ConsentService[], lang: Language): Wording {
  const own = Object.entries(config.texts?.[lang] ?? {}).filter(([, text]) => text);
  const texts = { ...SITE_TEXTS[lang], ...Object.fromEntries(own) };

  const names = services.filter(({ category }) => category !== 'necessary').map(({ name }) => name);
  if (names.length > MAX_NAMED_SERVICES) names.splice(MAX_NAMED_SERVICES, Infinity, MORE[lang]);
  const values = { controller: config.controller, services: listOf(names, lang) };
  const about = (names.length > 0 ? [texts.namedServices, texts.controller] : [texts.controller])
    .map((template) => asSentence(fillIn(template, values)))
    .join(' ');
  return {
    texts: { ...texts, about },
    services: services.map((service) => describeService(service, lang)),
  };
}

/** Writes out all that a checked configuration leaves to the defaults and to the catalogue. */
export function expandConfig(config: BannerConfig): PublishedBanner {
  const { texts, services: named = [], ...settings } = config;
  const services = named.map(expandService);
  return {
    ...DEFAULT_BANNER_OPTIONS,
    ...settings,
    services,
    wording: inEachLanguage((lang) => wordingOf(config, services, lang)),
  };
}
