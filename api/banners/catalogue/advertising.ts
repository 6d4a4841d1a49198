import type { CatalogueEntry } from '#contract/consent-services';
import { GOOGLE, GOOGLE_SOURCES } from './google';
import { hours, months, SESSION, years } from './lifetimes';

export const ADVERTISING: CatalogueEntry[] = [
  {
    id: 'google-ads',
    name: 'Google Ads',
    ...GOOGLE,
    category: 'marketing',
    purpose: {
      pl: 'Mierzy skuteczność naszych reklam w Google i dopasowuje je do Ciebie.',
      en: 'Measures how well our Google adverts work and tailors them to you.',
    },
    hosts: [
      'googleadservices.com/pagead/conversion',
      'googleads.g.doubleclick.net/pagead/viewthroughconversion',
    ],
    cookies: [
      { name: '_gcl_*', days: 90 },
      { name: '_gac_*', days: 90 },
      { name: 'FPAU' },
      { name: 'FPGCL*', days: 90 },
      { name: 'IDE', domain: 'doubleclick.net' },
      { name: 'test_cookie', domain: 'doubleclick.net' },
    ],
    signals: ['ad_storage', 'ad_user_data', 'ad_personalization'],
    sources: [
      'https://support.google.com/analytics/answer/7519794',
      'https://support.google.com/analytics/answer/11397207',
      'https://github.com/ampproject/amphtml/blob/742f6d6e16e8c7c07826ec5a48881370919eaa10/extensions/amp-analytics/0.1/vendors/gtag.json',
      ...GOOGLE_SOURCES,
    ],
  },
  {
    id: 'meta-pixel',
    name: 'Meta Pixel',
    provider: 'Meta',
    category: 'marketing',
    purpose: {
      pl: 'Mierzy skuteczność naszych reklam na Facebooku i Instagramie i dopasowuje je do Ciebie.',
      en: 'Measures how well our Facebook and Instagram adverts work and tailors them to you.',
    },
    // The whole of connect.facebook.net would also take in logging in with Facebook.
    hosts: ['connect.facebook.net/en_US/fbevents.js', 'facebook.com/tr'],
    cookies: [
      { name: '_fbp', days: 90 },
      { name: '_fbc', days: 90 },
      { name: 'fr', days: 90, domain: 'facebook.com' },
    ],
    transfers: ['US'],
    policyUrl: 'https://www.facebook.com/policies/cookies/',
    sources: [
      'https://developers.facebook.com/docs/marketing-api/conversions-api/parameters/fbp-and-fbc',
      'https://developers.facebook.com/documentation/meta-pixel/get-started.md',
      'https://github.com/facebook/capi-param-builder/blob/45be70b278631c20bfcc8e440544ec871a59f23e/nodejs/capi-param-builder/src/model/Constants.js',
      'https://github.com/facebook/facebook-for-woocommerce/blob/04d9c8338bebe8c6ade863bab738b44db690da59/facebook-commerce-pixel-event.php',
      'https://about.fb.com/news/2023/05/our-response-to-the-decision-on-facebooks-eu-us-data-transfers/',
    ],
  },
  {
    id: 'linkedin-insight',
    name: 'LinkedIn Insight Tag',
    provider: 'LinkedIn',
    category: 'marketing',
    purpose: {
      pl: 'Mierzy skuteczność naszych reklam na LinkedInie i dopasowuje je do Ciebie.',
      en: 'Measures how well our LinkedIn adverts work and tailors them to you.',
    },
    hosts: ['snap.licdn.com', 'px.ads.linkedin.com'],
    cookies: [
      { name: 'li_fat_id' },
      { name: 'li_sugr', days: 90 },
      { name: 'ln_or', days: 1 },
      { name: 'bcookie', days: years(1), domain: 'linkedin.com' },
      { name: 'lidc', days: 1, domain: 'linkedin.com' },
      { name: 'AnalyticsSyncHistory', days: 30, domain: 'linkedin.com' },
      { name: 'UserMatchHistory', domain: 'linkedin.com' },
    ],
    policyUrl: 'https://www.linkedin.com/legal/privacy-policy',
    sources: [
      'https://learn.microsoft.com/en-us/linkedin/marketing/conversions/enabling-first-party-cookies',
      'https://github.com/linkedin/linkedin-gtm-community-template/blob/0d26029ef0d7e194225ebed4bd57d1ad68ee4216/template.tpl',
    ],
  },
  {
    id: 'tiktok-pixel',
    name: 'TikTok Pixel',
    provider: 'TikTok',
    category: 'marketing',
    purpose: {
      pl: 'Mierzy skuteczność naszych reklam na TikToku i dopasowuje je do Ciebie.',
      en: 'Measures how well our TikTok adverts work and tailors them to you.',
    },
    hosts: ['analytics.tiktok.com'],
    cookies: [
      { name: '_ttp', days: months(13) },
      { name: '_tt_enable_cookie', days: months(13) },
      { name: 'ttcsid' },
      { name: 'ttcsid_*' },
      { name: 'ttclid' },
    ],
    transfers: ['US', 'SG', 'CN', 'other'],
    policyUrl: 'https://www.tiktok.com/legal/page/eea/privacy-policy/en',
    sources: [
      'https://ads.tiktok.com/help/article?aid=10007540',
      'https://github.com/tiktok/gtm-template-eapi/blob/375c1a3dbf03ce7c3c23f8374c763f758bd60942/template.tpl',
      'https://newsroom.tiktok.com/en-eu/sharing-an-update-to-our-privacy-policy',
    ],
  },
  {
    id: 'microsoft-ads',
    name: 'Microsoft Advertising',
    provider: 'Microsoft',
    category: 'marketing',
    purpose: {
      pl: 'Mierzy skuteczność naszych reklam w wyszukiwarce Bing i dopasowuje je do Ciebie.',
      en: 'Measures how well our Bing adverts work and tailors them to you.',
    },
    hosts: ['bat.bing.com'],
    // Not _uet*: that would also remove _uetmsdns, with which a site records an opt-out.
    cookies: [
      { name: '_uetsid' },
      { name: '_uetvid' },
      { name: '_uetmsclkid', days: 90 },
      { name: 'MUID', days: years(1), domain: 'bing.com' },
    ],
    policyUrl: 'https://go.microsoft.com/fwlink/?linkid=517636',
    sources: [
      'https://github.com/MicrosoftDocs/Advertising/blob/12a7d930afd4b75a146936506c6696e56e51f681/advertising/msa-help/hlp_BA_CONC_UET_FAQ_2.md',
    ],
  },
  {
    id: 'pinterest-tag',
    name: 'Pinterest Tag',
    provider: 'Pinterest',
    category: 'marketing',
    purpose: {
      pl: 'Mierzy skuteczność naszych reklam na Pintereście i dopasowuje je do Ciebie.',
      en: 'Measures how well our Pinterest adverts work and tailors them to you.',
    },
    hosts: ['s.pinimg.com/ct', 'ct.pinterest.com'],
    cookies: [
      { name: '_pin_unauth' },
      { name: '_epik' },
      { name: '_derived_epik' },
      { name: '_pinterest_ct*' },
    ],
    policyUrl: 'https://policy.pinterest.com/en/privacy-policy',
    sources: [
      'https://help.pinterest.com/en/business/article/pinterest-tag-parameters-and-cookies',
      'https://github.com/pinterest/ws-gtm-template/blob/248acdd32576d16f010676540287465438a408e0/template.tpl',
    ],
  },
  {
    id: 'salesmanago',
    name: 'SALESmanago',
    provider: 'Benhauer sp. z o.o.',
    category: 'marketing',
    purpose: {
      pl: 'Zapamiętuje, co oglądasz, żeby dopasować do Ciebie nasze oferty i wiadomości.',
      en: 'Remembers what you view in order to tailor our offers and messages to you.',
    },
    hosts: ['salesmanago.pl', 'salesmanago.com'],
    cookies: [
      { name: 'smuuid', days: years(10) },
      { name: 'smclient', days: years(10) },
      { name: 'smforms', days: years(10) },
      { name: 'smg', days: years(10) },
      { name: 'smwp', days: years(10) },
      { name: 'smrcrsaved', days: years(10) },
      { name: 'smOViewsPopCap', days: years(1) },
      { name: 'smvr', days: 1 },
      { name: 'smcfds', days: 1 },
      { name: 'smevent', days: hours(12) },
    ],
    policyUrl: 'https://www.salesmanago.pl/info/cookies-information.htm',
    sources: [
      'https://salesmanago.com/info/cookies.htm',
      'https://www.salesmanago.pl/info/obowiazek-informacyjny.htm',
    ],
  },
  {
    id: 'edrone',
    name: 'edrone',
    provider: 'edrone',
    category: 'marketing',
    purpose: {
      pl: 'Zapamiętuje, co oglądasz i kupujesz, żeby dopasować do Ciebie nasze oferty.',
      en: 'Remembers what you view and buy in order to tailor our offers to you.',
    },
    hosts: ['api.edrone.me'],
    cookies: [
      { name: 'fp_ccid', days: 180 },
      { name: 'fp_sid', days: SESSION },
      { name: 'edrone_popup' },
      { name: 'edrone_push_widget', days: 1 },
      { name: 'ccid', days: years(100), domain: 'edrone.me' },
      { name: 'e_dv_*', days: 1, domain: 'api.edrone.me' },
    ],
    sources: ['https://docs.edrone.me/visitors.html', 'https://docs.edrone.me/reference/trace-api'],
  },
];
