import { createHash } from 'node:crypto';
import { builtInTexts } from '#contract/built-in-texts';
import type { ConsentService } from '#contract/consent-services';
import { inEachLanguage } from '#contract/language';
import {
  SITE_BANNER_PATH,
  type GatedCookies,
  type PublishedBanner,
  type ScriptData,
} from '#contract/site-banner';
import { CATALOGUE } from './catalogue/catalogue';
import type { BannerVersionDocument } from './collections';
import { toCookieName, toHostWithPath } from './config-fields';

export interface Version extends Pick<
  BannerVersionDocument,
  '_id' | 'partnerId' | 'version' | 'banner'
> {
  dropped?: ConsentService[];
}

/** Names a partner's script for good, in characters that any page and any cookie can hold. */
export function bannerKey(partnerId: string): string {
  return createHash('sha256').update(partnerId).digest('hex').slice(0, 12);
}

export function scriptUrl(publicUrl: string, partnerId: string): string {
  return `${publicUrl}${SITE_BANNER_PATH}${bannerKey(partnerId)}.js`;
}

const POSITION_CSS = {
  'bottom-left': '',
  'bottom-center': 'right:16px;margin-inline:auto',
  'bottom-right': 'left:auto;right:16px',
};

/** Made of checked hex colours and of our own words alone. */
function cssOf({ colors, position }: PublishedBanner): string {
  const properties = Object.entries(colors).map(
    ([name, colour]) => `--reduta-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${colour}`,
  );
  const coloured = 'reduta-cookie-banner,reduta-consent-placeholder';
  // In a small window the banner takes the whole width, wherever it stands.
  const roomy = '@media (width>480px) and (height>480px)';
  const place = POSITION_CSS[position];
  return [
    properties.length > 0 ? `${coloured}{${properties.join(';')}}` : '',
    place && `${roomy}{reduta-cookie-banner::part(banner){${place}}}`,
  ].join('');
}

/** No partner's page is on one of these, so their cookies would only lengthen the script. */
const PROVIDER_DOMAINS = CATALOGUE.flatMap(({ cookies }) => cookies.map(({ domain }) => domain));

/** A version's words never change, but it removes the cookies that today's catalogue knows too. */
function gatedCookies(service: ConsentService): GatedCookies {
  const entry = CATALOGUE.find(({ id }) => id === service.id);
  const all = [...service.cookies, ...(entry?.cookies ?? [])].map(({ name, domain }) => ({
    name: toCookieName(name) ?? name,
    domain,
  }));
  const domainCookies = all.flatMap(({ name, domain }) =>
    domain && !PROVIDER_DOMAINS.includes(domain) ? { name, domain } : [],
  );
  return {
    cookies: [...new Set(all.filter(({ domain }) => !domain).map(({ name }) => name))],
    ...(domainCookies.length > 0 && { domainCookies }),
  };
}

export function scriptData({
  _id: id,
  partnerId,
  version,
  banner,
  dropped = [],
}: Version): ScriptData {
  const { controller, position, colors, services, wording, ...settings } = banner;
  return {
    key: bannerKey(partnerId),
    id,
    version,
    ...settings,
    css: cssOf(banner),
    wording: inEachLanguage((lang) => {
      const builtIn = builtInTexts(lang);
      const own = Object.entries(wording[lang].texts).filter(
        ([key, text]) => text !== builtIn[key],
      );
      return { ...wording[lang], texts: Object.fromEntries(own) };
    }),
    services: services.map((service) => ({
      id: service.id,
      category: service.category,
      hosts: service.hosts.map((host) => toHostWithPath(host) || host),
      ...gatedCookies(service),
      signals: service.signals,
    })),
    dropped: dropped.map(gatedCookies),
  };
}
