// A site's banner: as it is configured, as it is published, and as a browser gets it.
import type { BannerTexts } from './banner-texts';
import type { ConsentCategory } from './consent';
import type { ConsentService } from './consent-services';
import type { Language } from './language';
import type { SiteTexts } from './site-banner-texts';

/** Followed by `KEY.js`: a partner's script. */
export const SITE_BANNER_PATH = '/embed/banner/';

/** A partner's script is embed.js, followed by this event with the `ScriptData` of one version. */
export const BANNER_EVENT = 'reduta:banner';

export const BANNER_LANGUAGES = ['page', 'pl', 'en'] as const;
export const BANNER_THEMES = ['auto', 'light', 'dark'] as const;
export const BANNER_POSITIONS = ['bottom-left', 'bottom-center', 'bottom-right'] as const;
export const BANNER_COLOURS = ['accent', 'accentText', 'background', 'text'] as const;

export interface BannerOptions {
  consentMode: boolean;
  reopenButton: boolean;
  /** Raised to ask every visitor again. */
  revision: number;
  language: (typeof BANNER_LANGUAGES)[number];
  theme: (typeof BANNER_THEMES)[number];
  position: (typeof BANNER_POSITIONS)[number];
  colors: Partial<Record<(typeof BANNER_COLOURS)[number], string>>;
}

export const DEFAULT_BANNER_OPTIONS: BannerOptions = {
  consentMode: false,
  reopenButton: true,
  revision: 1,
  language: 'page',
  theme: 'auto',
  position: 'bottom-left',
  colors: {},
};

export interface OwnService
  extends
    Omit<ConsentService, 'purpose' | 'hosts' | 'cookies'>,
    Partial<Pick<ConsentService, 'hosts' | 'cookies'>> {
  purpose: { pl: string; en?: string };
}

interface BannerOwner {
  controller: string;
  policyUrl: string;
  shareDomain?: string;
}

/** What `reduta banner publish` takes. */
export interface BannerConfig extends BannerOwner, Partial<BannerOptions> {
  texts?: Partial<Record<Language, Partial<SiteTexts>>>;
  /** A string names an entry of the catalogue. */
  services?: (string | OwnService)[];
}

/** A service in the words that visitors read. */
export interface ShownService {
  id: string;
  name: string;
  provider: string;
  category: ConsentCategory;
  purpose: string;
  facts: [label: string, value: string][];
  policyUrl?: string;
}

export interface Wording {
  /** `about` follows the description in the first layer: the controller, and the services by name. */
  texts: SiteTexts & BannerTexts & { about?: string };
  services: ShownService[];
}

/** Owes nothing to the catalogue or to the built-in texts, so no later release changes it. */
export interface PublishedBanner extends BannerOwner, BannerOptions {
  services: ConsentService[];
  wording: Record<Language, Wording>;
}

export interface GatedCookies {
  /** The names of those that are set on the site's own domain. */
  cookies: string[];
  /** Those described with a domain, which only the page can tell from its own. */
  domainCookies?: { name: string; domain: string }[];
}

/** As much of a service as it takes to enforce a choice. */
export interface GatedService
  extends GatedCookies, Pick<ConsentService, 'id' | 'category' | 'hosts' | 'signals'> {}

/** What a partner's script carries. */
export interface ScriptData
  extends Omit<BannerOwner, 'controller'>, Omit<BannerOptions, 'position' | 'colors'> {
  /** The same for all the versions of one partner's banner. */
  key: string;
  /** Of this version. */
  id: string;
  version: number;
  css: string;
  /** Without the texts that are the same as the built-in ones. */
  wording: Record<Language, { texts: Partial<Wording['texts']>; services: ShownService[] }>;
  services: GatedService[];
  /** Of the services that needed consent in an earlier version, and that this one lacks. */
  dropped?: GatedCookies[];
  /** Only in the panel's preview, which sends and stores nothing. */
  preview?: boolean;
}
