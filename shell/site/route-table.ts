import type { Service } from '#contract/services';

/** The one table behind pages, navigation, head tags and the sitemap. Each language adds a path and a name. */
const PAGES = {
  home: { slug: 'home', kind: 'home' },
  nis2: { slug: 'nis2', kind: 'service', service: 'nis2' },
  rodo: { slug: 'rodo', kind: 'service', service: 'rodo' },
  aiAct: { slug: 'ai-act', kind: 'service', service: 'ai-act' },
  audits: { slug: 'audits', kind: 'service', service: 'audit' },
  training: { slug: 'training', kind: 'service', service: 'training' },
  drones: { slug: 'c-uas', kind: 'service', service: 'c-uas' },
  about: { slug: 'about', kind: 'about' },
  news: { slug: 'news', kind: 'news' },
  contact: { slug: 'contact', kind: 'contact' },
  privacy: { slug: 'privacy', kind: 'legal' },
  terms: { slug: 'terms', kind: 'legal' },
  cookies: { slug: 'cookies', kind: 'legal' },
  notFound: { slug: 'not-found', kind: 'not-found' },
} satisfies Record<string, RouteFacts>;

interface RouteFacts {
  /** Names its copy and its sharing image. */
  slug: string;
  kind: 'home' | 'service' | 'about' | 'news' | 'contact' | 'legal' | 'not-found';
  /** Preselected in the page's form. */
  service?: Service;
}

export type RouteId = keyof typeof PAGES;

export const ROUTE_FACTS: Record<RouteId, RouteFacts> = PAGES;

export interface RouteCopy {
  path: string;
  /** The page's name in navigation and breadcrumbs. */
  name: string;
  /** A service's line in the menu. */
  summary?: string;
}
