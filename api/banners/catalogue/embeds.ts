import type { CatalogueEntry } from '#contract/consent-services';
import { GOOGLE, GOOGLE_SOURCES } from './google';
import { months, SESSION, years } from './lifetimes';

export const EMBEDS: CatalogueEntry[] = [
  {
    id: 'youtube',
    name: 'YouTube',
    ...GOOGLE,
    category: 'marketing',
    purpose: {
      pl: 'Odtwarza filmy na stronie i może dobierać reklamy do tego, co oglądasz.',
      en: 'Plays videos on the site and may choose adverts based on what you watch.',
    },
    hosts: ['youtube.com', 'youtube-nocookie.com'],
    cookies: [
      { name: 'VISITOR_INFO1_LIVE', days: months(6), domain: 'youtube.com' },
      { name: 'VISITOR_PRIVACY_METADATA', days: months(6), domain: 'youtube.com' },
      { name: 'YSC', days: SESSION, domain: 'youtube.com' },
      { name: 'PREF', domain: 'youtube.com' },
    ],
    sources: [
      'https://developers.google.com/youtube/player_parameters',
      'https://github.com/angular/components/blob/10f53bd3e784699f6cdcd920dab4cd2a8c4e0e7b/src/youtube-player/youtube-player.ts',
      ...GOOGLE_SOURCES,
    ],
  },
  {
    id: 'vimeo',
    name: 'Vimeo',
    provider: 'Vimeo',
    category: 'marketing',
    purpose: {
      pl: 'Odtwarza filmy na stronie i zbiera dane o tym, jak je oglądasz.',
      en: 'Plays videos on the site and collects data on how you watch them.',
    },
    hosts: ['player.vimeo.com'],
    cookies: [
      { name: 'vuid', days: years(2), domain: 'vimeo.com' },
      { name: 'player', days: years(1), domain: 'vimeo.com' },
      { name: 'flags', days: years(1), domain: 'vimeo.com' },
      { name: 'player_clearance', days: 7, domain: 'vimeo.com' },
      { name: 'cf_clearance', days: years(1), domain: 'vimeo.com' },
      { name: '_cfuvid', days: SESSION, domain: 'vimeo.com' },
    ],
    policyUrl: 'https://vimeo.com/cookie_policy',
    sources: [
      'https://help.vimeo.com/hc/en-us/articles/26080940921361',
      'https://github.com/vimeo/player.js/blob/1b432661467d48e903b912e2121b6ef206224240/src/lib/functions.js',
    ],
  },
  {
    id: 'google-maps',
    name: 'Google Maps',
    ...GOOGLE,
    category: 'functional',
    purpose: {
      pl: 'Pokazuje Ci na stronie interaktywną mapę Google.',
      en: 'Shows you an interactive Google map on the site.',
    },
    hosts: ['google.com/maps', 'maps.google.com', 'maps.googleapis.com'],
    cookies: [
      { name: 'OGP', days: 60, domain: 'google.com' },
      { name: 'OGPC', days: 30, domain: 'google.com' },
    ],
    sources: [
      'https://developers.google.com/maps/documentation/embed',
      'https://developers.google.com/maps/documentation/javascript/content-security-policy',
      'https://github.com/googlemaps/js-api-loader/blob/107cf476ada8507fa05d5f8039b81a94e0818f29/src/bootstrap.js',
      ...GOOGLE_SOURCES,
    ],
  },
  {
    id: 'openstreetmap',
    name: 'OpenStreetMap',
    provider: 'OpenStreetMap Foundation',
    category: 'functional',
    purpose: {
      pl: 'Pokazuje Ci mapę pobieraną z serwerów OpenStreetMap.',
      en: 'Shows you a map loaded from the OpenStreetMap servers.',
    },
    hosts: ['tile.openstreetmap.org', 'openstreetmap.org/export'],
    cookies: [],
    policyUrl: 'https://wiki.osmfoundation.org/wiki/Privacy_Policy',
    sources: [
      'https://github.com/openstreetmap/openstreetmap-website/blob/00123f05ba0b0c7a41ae3888cd33b68f13e1d662/config/routes.rb',
      'https://github.com/openstreetmap/owg-website/blob/00be56ffb6ed90cfd24d4dbfdf8769b339cba9e7/policies/tiles.md',
    ],
  },
  {
    id: 'google-fonts',
    name: 'Google Fonts',
    ...GOOGLE,
    category: 'functional',
    purpose: {
      pl: 'Pobiera z serwerów Google czcionki, które widzisz na stronie.',
      en: 'Loads the fonts that you see on the site from Google’s servers.',
    },
    hosts: ['fonts.googleapis.com'],
    cookies: [],
    sources: ['https://web.dev/articles/api-for-fast-beautiful-web-fonts', ...GOOGLE_SOURCES],
  },
];
