import { inEachLanguage, LANGUAGES, type Language } from '#contract/language';
import { listPathsOf, NEWS_PATHS, notePathsOf } from '#contract/news';
import type { News, NewsEntry, NewsPage, PagePaths } from '#contract/news';
import { COOKIE_PATHS } from '#contract/site-paths';
import type { Edition } from './content/edition';
import { SHIPPED } from './i18n/editions';
import { ROUTE_FACTS, type RouteId } from './route-table';

/** One page in one language. */
export type Route = (typeof ROUTE_FACTS)[RouteId] & {
  id: RouteId;
  lang: Language;
  path: string;
  newsPage?: NewsPage;
};

export function routeIn(lang: Language, id: RouteId): Route {
  return { id, lang, ...ROUTE_FACTS[id], path: SHIPPED[lang].copy.routes[id].path };
}

/** The pages that are always there. */
export const PAGE_IDS = (Object.keys(ROUTE_FACTS) as RouteId[]).filter(
  (id) => id !== 'news' && id !== 'notFound',
);

export const ROUTES = LANGUAGES.flatMap((lang) => PAGE_IDS.map((id) => routeIn(lang, id)));

export const REDIRECTS: Record<string, string> = { '/gdpr-cookies': COOKIE_PATHS.pl };

export function routesOf(lang: Language, ...kinds: Route['kind'][]): Route[] {
  return ROUTES.filter((route) => route.lang === lang && kinds.includes(route.kind));
}

export const serviceRoute = (lang: Language, service = ''): Route | undefined =>
  routesOf(lang, 'service').find((route) => route.service === service);

/** The firm's own pages as a menu lists them. The news is among them once it has a note. */
export function firmRoutes(lang: Language, news: News): Route[] {
  const ids: RouteId[] =
    news[lang].length > 0 ? ['about', 'news', 'contact'] : ['about', 'contact'];
  return ids.map((id) => routeIn(lang, id));
}

export const noteOf = ({ newsPage }: Route): NewsEntry | undefined =>
  newsPage && 'entry' in newsPage ? newsPage.entry : undefined;

/** The same page in each language that has it. */
export function editionPaths(route: Route, news: News): PagePaths {
  const entry = noteOf(route);
  if (entry) return notePathsOf(entry.note);
  if (route.id !== 'news') return inEachLanguage((lang) => routeIn(lang, route.id).path);
  return route.path === NEWS_PATHS[route.lang] ? listPathsOf(news) : { [route.lang]: route.path };
}

export function findRoute(lang: Language, path: string, newsPage?: NewsPage): Route {
  if (newsPage ?? path === NEWS_PATHS[lang]) return { ...routeIn(lang, 'news'), path, newsPage };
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
export function breadcrumbTrail(
  route: Route,
  { routes, shell, typeset }: Edition,
): NavigationItem[] {
  const href = routeIn(route.lang, 'home').path;
  const entry = noteOf(route);
  const page = routeIn(route.lang, route.id);
  return [
    { name: routes.home.name, href },
    ...(route.kind === 'service' ? [{ name: shell.services, href }] : []),
    ...(route.kind === 'home' ? [] : [{ name: routes[route.id].name, href: page.path }]),
    ...(entry ? [{ name: typeset(entry.title), href: entry.path }] : []),
  ];
}
