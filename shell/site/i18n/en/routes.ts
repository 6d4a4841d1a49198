import { NEWS_PATHS } from '#contract/news';
import {
  CONTACT_PATHS,
  COOKIE_PATHS,
  HOME_PATHS,
  PRIVACY_PATHS,
  TERMS_PATHS,
} from '#contract/site-paths';
import type { RouteCopy, RouteId } from '../../route-table';

export const FORM_ANCHOR = 'form';
export const TO_FORM = `#${FORM_ANCHOR}`;

export const routes = {
  home: { path: HOME_PATHS.en, name: 'Home' },
  nis2: { path: '/en/services/nis2', name: 'NIS2', summary: 'Compliance with Polish law' },
  rodo: { path: '/en/services/gdpr', name: 'GDPR', summary: 'Personal data protection' },
  aiAct: { path: '/en/services/ai-act', name: 'AI Act', summary: 'Compliance for AI systems' },
  audits: {
    path: '/en/services/audits',
    name: 'Audits',
    summary: 'IT audits and penetration tests',
  },
  training: {
    path: '/en/services/training',
    name: 'Training',
    summary: 'For boards, IT teams and staff',
  },
  drones: { path: '/en/services/c-uas', name: 'C-UAS', summary: 'Protection against drones' },
  about: { path: '/en/about', name: 'About us' },
  news: { path: NEWS_PATHS.en, name: 'News' },
  contact: { path: CONTACT_PATHS.en, name: 'Contact' },
  privacy: { path: PRIVACY_PATHS.en, name: 'Privacy policy' },
  terms: { path: TERMS_PATHS.en, name: 'Terms of use' },
  cookies: { path: COOKIE_PATHS.en, name: 'GDPR and cookies' },
  notFound: { path: '/en/404', name: 'Page not found' },
} satisfies Record<RouteId, RouteCopy>;
