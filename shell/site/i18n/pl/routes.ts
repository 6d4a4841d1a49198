import { NEWS_PATHS } from '#contract/news';
import {
  CONTACT_PATHS,
  COOKIE_PATHS,
  HOME_PATHS,
  PRIVACY_PATHS,
  TERMS_PATHS,
} from '#contract/site-paths';
import type { RouteCopy, RouteId } from '../../route-table';

export const FORM_ANCHOR = 'formularz';
export const TO_FORM = `#${FORM_ANCHOR}`;

export const routes = {
  home: { path: HOME_PATHS.pl, name: 'Strona główna' },
  nis2: { path: '/uslugi/nis2', name: 'NIS2', summary: 'Wdrożenie ustawy o KSC' },
  rodo: { path: '/uslugi/rodo', name: 'RODO', summary: 'Ochrona danych osobowych' },
  aiAct: { path: '/uslugi/ai-act', name: 'AI Act', summary: 'Zgodność systemów AI' },
  audits: { path: '/uslugi/audyty', name: 'Audyty', summary: 'Audyty IT i testy penetracyjne' },
  training: {
    path: '/uslugi/szkolenia',
    name: 'Szkolenia',
    summary: 'Dla zarządu, IT i pracowników',
  },
  drones: { path: '/uslugi/c-uas', name: 'C-UAS', summary: 'Ochrona przed dronami' },
  about: { path: '/o-nas', name: 'O nas' },
  news: { path: NEWS_PATHS.pl, name: 'Aktualności' },
  contact: { path: CONTACT_PATHS.pl, name: 'Kontakt' },
  privacy: { path: PRIVACY_PATHS.pl, name: 'Polityka prywatności' },
  terms: { path: TERMS_PATHS.pl, name: 'Warunki korzystania' },
  cookies: { path: COOKIE_PATHS.pl, name: 'RODO i cookies' },
  notFound: { path: '/404', name: 'Nie znaleziono strony' },
} satisfies Record<RouteId, RouteCopy>;
