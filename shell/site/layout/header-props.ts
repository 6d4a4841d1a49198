import type { SiteSettings } from '#contract/site';
import { editionOf } from '../content/edition';
import { WORDING } from '../i18n/wording';
import { routeIn, routesOf, type Route } from '../routes';
import type { HeaderProps } from './header';
import type { MenuItem } from './menu-links';

export function headerProps(route: Route, settings: SiteSettings): HeaderProps {
  const { brand, company, languages } = settings;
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
    others: routesOf(route.lang, 'about', 'contact').map(item),
    editions: languages
      .filter((lang) => lang !== route.lang)
      .map((lang) => {
        const { short, name } = WORDING[lang].phrases.language;
        const href = routeIn(lang, route.id === 'notFound' ? 'home' : route.id).path;
        return { lang, href, short, name };
      }),
    formHref: `${routeIn(route.lang, 'contact').path}#${FORM_ANCHOR}`,
  };
}
