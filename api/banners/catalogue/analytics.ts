import type { CatalogueEntry } from '#contract/consent-services';
import { GOOGLE, GOOGLE_SOURCES } from './google';
import { minutes, months, SESSION, years } from './lifetimes';

export const ANALYTICS: CatalogueEntry[] = [
  {
    id: 'google-analytics',
    name: 'Google Analytics',
    ...GOOGLE,
    category: 'analytics',
    purpose: {
      pl: 'Liczy odwiedziny i pokazuje nam, jak korzystasz ze strony.',
      en: 'Counts visits and shows us how you use the site.',
    },
    // Not googletagmanager.com: the same script there also loads Google Ads.
    hosts: ['google-analytics.com'],
    cookies: [
      { name: '_ga', days: years(2) },
      { name: '_ga_*', days: years(2) },
      { name: '_gid', days: 1 },
      { name: '_gat' },
      { name: '_gat_*' },
      { name: '_dc_gtm_*', days: minutes(1) },
      { name: '__utm*' },
      { name: 'AMP_TOKEN' },
      { name: 'FPLC' },
    ],
    signals: ['analytics_storage'],
    sources: [
      'https://support.google.com/analytics/answer/11397207',
      'https://developers.google.com/analytics/devguides/collection/protocol/ga4/reference',
      ...GOOGLE_SOURCES,
    ],
  },
  {
    id: 'microsoft-clarity',
    name: 'Microsoft Clarity',
    provider: 'Microsoft',
    category: 'analytics',
    purpose: {
      pl: 'Nagrywa Twoje kliknięcia i przewijanie, żebyśmy mogli ulepszać stronę.',
      en: 'Records your clicks and scrolling so that we can improve the site.',
    },
    hosts: ['clarity.ms'],
    cookies: [
      { name: '_clck', days: years(1) },
      { name: '_clsk', days: 1 },
      { name: 'CLID', days: years(1), domain: 'clarity.ms' },
      { name: 'SM', days: SESSION, domain: 'clarity.ms' },
    ],
    policyUrl: 'https://go.microsoft.com/fwlink/?linkid=517636',
    sources: [
      'https://learn.microsoft.com/en-us/clarity/setup-and-installation/cookie-list',
      'https://github.com/microsoft/clarity/blob/0027d37d04048a6f58a0f11e9bb004b86c2d7dc2/packages/clarity-js/types/data.d.ts',
      'https://clarity.microsoft.com/blog/?p=9897',
    ],
  },
  {
    id: 'hotjar',
    name: 'Hotjar',
    provider: 'Hotjar',
    category: 'analytics',
    purpose: {
      pl: 'Nagrywa, jak poruszasz się po stronie, i wyświetla krótkie ankiety.',
      en: 'Records how you move around the site and shows short surveys.',
    },
    hosts: ['hotjar.com'],
    cookies: [
      { name: '_hjClosedSurveyInvites', days: years(1) },
      { name: '_hjDonePolls', days: years(1) },
      { name: '_hjMinimizedPolls', days: years(1) },
      // The rest share this prefix, but no one lifetime.
      { name: '_hj*' },
    ],
    // Data is stored in Ireland, but some sub-processors are outside the EU.
    transfers: ['other'],
    policyUrl: 'https://www.hotjar.com/privacy',
    sources: [
      'https://help.hotjar.com/hc/en-us/articles/115011789248',
      'https://help.hotjar.com/hc/en-us/articles/115011639887-Data-Safety-Privacy-Security',
      'https://github.com/hotjar/hotjar-js/blob/02fe1014bc190a08696fa5d351e868c07dcc79df/src/utils.ts',
    ],
  },
  {
    id: 'piwik-pro',
    name: 'Piwik PRO',
    provider: 'Piwik PRO',
    category: 'analytics',
    purpose: {
      pl: 'Tworzy statystyki odwiedzin i pokazuje nam, które podstrony oglądasz.',
      en: 'Compiles visit statistics and shows us which pages you view.',
    },
    hosts: ['piwik.pro'],
    // Not ppms_privacy_*: it holds a visitor's choice, which must outlive a refusal.
    cookies: [
      { name: '_pk_id.*', days: months(13) },
      { name: '_pk_ses.*', days: minutes(30) },
      { name: 'stg_traffic_source_priority', days: minutes(30) },
      { name: 'stg_last_interaction', days: years(1) },
      { name: 'stg_returning_visitor', days: years(1) },
      { name: 'stg_fired__*', days: SESSION },
      { name: 'stg_utm_campaign', days: SESSION },
      { name: 'stg_pk_campaign', days: SESSION },
      { name: 'stg_externalReferrer', days: SESSION },
    ],
    policyUrl: 'https://piwik.pro/privacy-policy/',
    sources: [
      'https://help.piwik.pro/support/privacy/cookies-created-by-piwik-pro',
      'https://github.com/PiwikPRO/next-piwik-pro',
    ],
  },
];
