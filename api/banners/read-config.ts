import * as z from 'zod/mini';
import { ALL_CATEGORIES, CATEGORIES } from '#contract/consent';
import { contrast } from '#contract/contrast';
import type { Language } from '#contract/language';
import {
  BANNER_COLOURS,
  BANNER_LANGUAGES,
  BANNER_POSITIONS,
  BANNER_THEMES,
  type BannerConfig,
} from '#contract/site-banner';
import { SITE_TEXT_NAMES } from '#contract/site-banner-texts';
import { CATALOGUE } from './catalogue/catalogue';
import { trackerBehind } from './catalogue/trackers';
import { BannerConfigError, type Fault } from './config-error';
import { configFields } from './config-fields';
import { CONFIG_MESSAGES, type ConfigMessages } from './config-messages';
import { checkSize } from './config-size';
import { shareDomainFault } from './share-domain';

/** A shared choice names every service, and has to fit in a cookie of 4 kB. */
export const MAX_SERVICES = 50;
const SIGNALS = Object.values(CATEGORIES).flatMap(({ signals }) => signals);

const optionalFields = <Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => z.ZodMiniType<Value>,
) =>
  z.strictObject(
    Object.fromEntries(names.map((name) => [name, z.optional(valueOf(name))])) as Record<
      Name,
      z.ZodMiniOptional<z.ZodMiniType<Value>>
    >,
  );

function configSchema(say: ConfigMessages): z.ZodMiniType<BannerConfig> {
  const { anyText, text, oneOf, list, number, ...kind } = configFields(say);
  const cookie = z.strictObject({
    name: kind.cookieName,
    days: z.optional(number(z.number(say.days).check(z.gte(0, say.days), z.lte(36_500, say.days)))),
    domain: z.optional(kind.domain),
  });
  const ownService = z.strictObject({
    id: kind.id,
    name: text(80),
    provider: text(200),
    category: oneOf(ALL_CATEGORIES),
    purpose: z.strictObject({ pl: text(500), en: z.optional(anyText(500)) }),
    hosts: z.optional(list(kind.host, 20)),
    cookies: z.optional(list(cookie, 30)),
    transfers: z.optional(kind.countries),
    policyUrl: z.optional(kind.url),
    signals: z.optional(list(oneOf(SIGNALS), SIGNALS.length)),
  });
  const texts = z.optional(optionalFields(SITE_TEXT_NAMES, kind.siteText));

  return z.strictObject({
    controller: text(200),
    policyUrl: kind.url,
    shareDomain: z.optional(kind.domain),
    consentMode: z.optional(z.boolean()),
    reopenButton: z.optional(z.boolean()),
    revision: z.optional(number(z.int(say.revision).check(z.gte(1, say.revision)))),
    language: z.optional(oneOf(BANNER_LANGUAGES)),
    theme: z.optional(oneOf(BANNER_THEMES)),
    position: z.optional(oneOf(BANNER_POSITIONS)),
    colors: z.optional(optionalFields(BANNER_COLOURS, () => kind.colour)),
    texts: z.optional(z.strictObject({ pl: texts, en: texts })),
    services: z.optional(list(z.union([kind.id, ownService], say.service), MAX_SERVICES)),
  });
}

function faultsOf(issue: z.core.$ZodIssue, say: ConfigMessages): Fault[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => [[...issue.path, key], say.unknownField]);
  }
  // Of a service, the faults of the form that it was written in: an id, or an object.
  const meant =
    issue.code === 'invalid_union' &&
    issue.errors.find(([first]) => first?.code !== 'invalid_type' || first.path.length > 0);
  if (!meant) return [[issue.path, issue.message]];
  return meant.flatMap((inner) =>
    faultsOf({ ...inner, path: [...issue.path, ...inner.path] }, say),
  );
}

function serviceFaults({ services = [] }: BannerConfig, say: ConfigMessages): Fault[] {
  const ids = services.map((service) => (typeof service === 'string' ? service : service.id));
  return ids.flatMap((id, index): Fault[] => {
    const isOwn = typeof services[index] !== 'string';
    const path = ['services', index, ...(isOwn ? ['id'] : [])];
    // A tag's `data-consent` may hold either.
    if (ALL_CATEGORIES.some((name) => name === id)) return [[path, say.reservedId(id)]];
    if (ids.indexOf(id) < index) return [[path, say.repeated(id)]];
    const isKnown = isOwn || CATALOGUE.some((entry) => entry.id === id);
    return isKnown ? [] : [[path, say.notInCatalogue(id)]];
  });
}

function trackerFaults({ services = [] }: BannerConfig, say: ConfigMessages): Fault[] {
  return services.flatMap((service, index): Fault[] => {
    const isNecessary = typeof service !== 'string' && service.category === 'necessary';
    const tracker = isNecessary && trackerBehind(service);
    return tracker ? [[['services', index, 'category'], say.tracker(tracker.name)]] : [];
  });
}

/** What WCAG asks of large text. A colour that is left out is fitted to the others in the browser. */
const MIN_CONTRAST = 3;

function colourFaults({ colors = {} }: BannerConfig, say: ConfigMessages): Fault[] {
  const pairs = { text: colors.background, accentText: colors.accent };
  return (['text', 'accentText'] as const).flatMap((name): Fault[] => {
    const [ink, ground] = [colors[name], pairs[name]];
    const isUnreadable = ink && ground && contrast(ink, ground) < MIN_CONTRAST;
    return isUnreadable ? [[['colors', name], say.unreadable(ground)]] : [];
  });
}

/** The configuration, cleaned, for a partner with these origins. Throws a `BannerConfigError`. */
export function readConfig(input: unknown, origins: string[], lang: Language): BannerConfig {
  checkSize(input, lang);
  const say = CONFIG_MESSAGES[lang];
  const kinds: Record<string, string> = { string: say.text, array: say.list, boolean: say.flag };
  const { data: config, error } = configSchema(say).safeParse(input, {
    error: (issue) => {
      if (issue.code !== 'invalid_type') return undefined;
      return issue.input === undefined ? say.required : (kinds[issue.expected] ?? say.object);
    },
  });
  if (error) throw new BannerConfigError(error.issues.flatMap((issue) => faultsOf(issue, say)));
  // Cleaning can lengthen an address.
  checkSize(config, lang);

  const faults = [colourFaults, serviceFaults, trackerFaults].flatMap((find) => find(config, say));
  const sharing = config.shareDomain && shareDomainFault(config.shareDomain, origins, say);
  if (sharing) faults.push([['shareDomain'], sharing]);
  if (faults.length > 0) throw new BannerConfigError(faults);
  return config;
}
