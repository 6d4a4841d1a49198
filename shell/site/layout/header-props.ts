import { listPathsOf } from '#contract/news';
import type { SiteSettings } from '#contract/site';
import { editionOf } from '../content/edition';
import { WORDING } from '../i18n/wording';
import { editionPaths, firmRoutes, hasContactForm, noteOf } from '../routes';
import { routeIn, routesOf, serviceRoute, type Route } from '../routes';
import type { HeaderProps } from './header';
import type { MenuItem } from './menu-links';

/** The page's own form, or that of a note's service, or else the contact page's. */
function formPath(route: Route): string {
  if (hasContactForm(route)) return '';
  return (serviceRoute(route.lang, noteOf(route)?.note.service) ?? routeIn(route.lang, 'contact'))
    .path;
}

export function headerProps(route: Route, settings: SiteSettings): HeaderProps {
  const { brand, company, languages, news } = settings;
  const { shell, routes, FORM_ANCHOR } = editionOf(settings, route.lang);
  const { breadcrumb, ...texts } = shell.header;
  const item = ({ id, path }: Route): MenuItem => ({
    ...routes[id],
    href: path,
    isCurrent: path === route.path,
  });

  return {
    brand,
    company: { phone: company.phone, email: company.email, linkedin: company.linkedin },
    texts: { ...texts, phoneHours: shell.phoneHours, services: shell.services },
    theme: {
      toggle: shell.theme.toggle,
      title: shell.theme.notKeptTitle,
      description: shell.theme.notKeptText,
    },
    home: item(routeIn(route.lang, 'home')),
    services: routesOf(route.lang, 'service').map(item),
    others: firmRoutes(route.lang, news).map(item),
    editions: languages
      .filter((lang) => lang !== route.lang)
      .map((lang) => {
        const { short, name } = WORDING[lang].phrases.language;
        const same = route.id === 'notFound' ? undefined : editionPaths(route, news)[lang];
        const list = route.id === 'news' ? listPathsOf(news)[lang] : undefined;
        return { lang, href: same ?? list ?? routeIn(lang, 'home').path, short, name };
      }),
    formHref: `${formPath(route)}#${FORM_ANCHOR}`,
  };
}
