import type { SiteSettings } from '#contract/site';
import { EDITIONS } from '../i18n/editions';
import { routeIn, routesOf, type Route } from '../routes';
import type { HeaderProps } from './header';
import type { MenuItem } from './menu-links';

export function headerProps(route: Route, settings: SiteSettings): HeaderProps {
  const { brand, company, languages } = settings;
  const { typeset, shell, routes, FORM_ANCHOR } = EDITIONS[route.lang];
  const { breadcrumb, ...texts } = shell.header;
  const item = ({ name, path, summary }: Route): MenuItem => ({
    name,
    href: path,
    summary: summary && typeset(summary),
    isCurrent: path === route.path,
  });

  return {
    brand,
    company: { phone: company.phone, email: company.email, linkedin: company.linkedin },
    texts: { ...texts, phoneHours: typeset(shell.phoneHours), services: shell.services },
    theme: {
      toggle: shell.theme.toggle,
      title: typeset(shell.theme.notKeptTitle),
      description: typeset(shell.theme.notKeptText),
    },
    home: item(routeIn(route.lang, 'home')),
    services: routesOf(route.lang, 'service').map(item),
    others: routesOf(route.lang, 'about', 'contact').map(item),
    editions: languages
      .filter((lang) => lang !== route.lang)
      .map((lang) => {
        const { short, name } = EDITIONS[lang].shell.language;
        const href = routeIn(lang, route.id === 'notFound' ? 'home' : route.id).path;
        return { lang, href, short, name };
      }),
    formHref: `${routes.contact.path}#${FORM_ANCHOR}`,
  };
}
