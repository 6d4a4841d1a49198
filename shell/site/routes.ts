import { COOKIE_POLICY_PATH, PRIVACY_POLICY_PATH } from '../../api/contract/company';
import type { Service } from '../../api/contract/services';
import type { Page } from './page';

export interface Route {
  path: string;
  /** The page's name in navigation and breadcrumbs. */
  name: string;
  /** Its folder in `pages/`, which also names its sharing image. */
  slug: string;
  kind: 'home' | 'service' | 'about' | 'contact' | 'legal' | 'not-found';
  /** Preselected in the page's form. */
  service?: Service;
}

/** The one table behind pages, navigation, breadcrumbs, head tags and the sitemap. */
export const ROUTES: Route[] = [
  { path: '/', name: 'Strona główna', slug: 'home', kind: 'home' },
  { path: '/uslugi/nis2', name: 'NIS2', slug: 'nis2', kind: 'service', service: 'nis2' },
  { path: '/uslugi/rodo', name: 'RODO', slug: 'rodo', kind: 'service', service: 'rodo' },
  { path: '/uslugi/ai-act', name: 'AI Act', slug: 'ai-act', kind: 'service', service: 'ai-act' },
  { path: '/uslugi/audyty', name: 'Audyty', slug: 'audits', kind: 'service', service: 'audit' },
  {
    path: '/uslugi/szkolenia',
    name: 'Szkolenia',
    slug: 'training',
    kind: 'service',
    service: 'training',
  },
  { path: '/uslugi/c-uas', name: 'C-UAS', slug: 'c-uas', kind: 'service', service: 'c-uas' },
  { path: '/o-nas', name: 'O nas', slug: 'about', kind: 'about' },
  { path: '/kontakt', name: 'Kontakt', slug: 'contact', kind: 'contact' },
  { path: PRIVACY_POLICY_PATH, name: 'Polityka prywatności', slug: 'privacy', kind: 'legal' },
  { path: '/warunki-korzystania', name: 'Warunki korzystania', slug: 'terms', kind: 'legal' },
  { path: COOKIE_POLICY_PATH, name: 'RODO i cookies', slug: 'cookies', kind: 'legal' },
];

export const REDIRECTS: Record<string, string> = { '/gdpr-cookies': COOKIE_POLICY_PATH };

export const NOT_FOUND: Route = {
  path: '/404',
  name: 'Nie znaleziono strony',
  slug: 'not-found',
  kind: 'not-found',
};

export interface NavigationItem {
  name: string;
  href: string;
}

export function findRoute(path: string): Route | undefined {
  return ROUTES.find((route) => route.path === path);
}

export function hasContactForm(route: Route): boolean {
  return ['service', 'about', 'contact'].includes(route.kind);
}

/** From the home page to the route itself, which is last. */
export function breadcrumbTrail(route: Route): NavigationItem[] {
  return [
    { name: 'Strona główna', href: '/' },
    ...(route.kind === 'service' ? [{ name: 'Usługi', href: '/' }] : []),
    ...(route.kind === 'home' ? [] : [{ name: route.name, href: route.path }]),
  ];
}

export async function loadPage(route: Route): Promise<Page> {
  const module = (await import(`./pages/${route.slug}/page.tsx`)) as { default: Page };
  return module.default;
}
