import { LANGUAGES, type Language } from '#contract/language';
import { COOKIE_PATHS } from '#contract/site-paths';
import type { Edition } from './content/edition';
import { SHIPPED } from './i18n/editions';
import { ROUTE_FACTS, type RouteId } from './route-table';

/** One page in one language. */
export type Route = (typeof ROUTE_FACTS)[RouteId] & { id: RouteId; lang: Language; path: string };

export function routeIn(lang: Language, id: RouteId): Route {
  return { id, lang, ...ROUTE_FACTS[id], path: SHIPPED[lang].copy.routes[id].path };
}

export const PAGE_IDS = (Object.keys(ROUTE_FACTS) as RouteId[]).filter((id) => id !== 'notFound');

export const ROUTES = LANGUAGES.flatMap((lang) => PAGE_IDS.map((id) => routeIn(lang, id)));

export const REDIRECTS: Record<string, string> = { '/gdpr-cookies': COOKIE_PATHS.pl };

export function routesOf(lang: Language, ...kinds: Route['kind'][]): Route[] {
  return ROUTES.filter((route) => route.lang === lang && kinds.includes(route.kind));
}

export function findRoute(lang: Language, path: string): Route {
  const found = ROUTES.find((route) => route.lang === lang && route.path === path);
  return found ?? routeIn(lang, 'notFound');
}

export function hasContactForm(route: Route): boolean {
  return ['service', 'about', 'contact'].includes(route.kind);
}

export interface NavigationItem {
  name: string;
  href: string;
}

/** From the home page to the route itself, which is last. */
export function breadcrumbTrail(route: Route, { routes, shell }: Edition): NavigationItem[] {
  const href = routeIn(route.lang, 'home').path;
  return [
    { name: routes.home.name, href },
    ...(route.kind === 'service' ? [{ name: shell.services, href }] : []),
    ...(route.kind === 'home' ? [] : [{ name: routes[route.id].name, href: route.path }]),
  ];
}
