import type { ReactElement, ReactNode } from 'react';
import type { SiteBrand } from '#contract/brand';
import { phoneHref, type Company } from '#contract/company';
import { Logo } from '../../shared/logo';
import { ThemeToggle, type ThemeTexts } from '../theme/theme-toggle';
import { Icon } from './icon';
import { MenuLink, ServiceLinks, type MenuItem } from './menu-links';
import { useMenus } from './use-menus';

/** The browser gets these in the page, so that it loads none of the site's copy. */
export interface HeaderProps {
  brand: SiteBrand;
  company: Pick<Company, 'phone' | 'email' | 'linkedin'>;
  texts: Record<
    'skip' | 'menu' | 'navigation' | 'call' | 'action' | 'phoneHours' | 'services',
    string
  >;
  theme: ThemeTexts;
  home: MenuItem;
  services: MenuItem[];
  others: MenuItem[];
  /** This page in each other language that is switched on. */
  editions: { lang: string; href: string; short: string; name: string }[];
  formHref: string;
}

/** `children` come after the skip link, and so are next for the keyboard. */
export function Header(props: HeaderProps & { children?: ReactNode }): ReactElement {
  const { brand, company, texts, home, services, others } = props;
  const menus = useMenus();

  return (
    <>
      <a className="skip-link" href="#main">
        {texts.skip}
      </a>
      {props.children}
      <header className="header">
        <div className="top-bar ink">
          <div className="wrap">
            <span>{texts.phoneHours}</span>
            <a href={phoneHref(company.phone)}>{company.phone}</a>
            <a className="email" href={`mailto:${company.email}`}>
              {company.email}
            </a>
            {company.linkedin && (
              <a href={company.linkedin} rel="noreferrer">
                LinkedIn
              </a>
            )}
          </div>
        </div>
        <div className="header-row wrap">
          <a className="home-link" href={home.href}>
            <Logo brand={brand} />
          </a>
          <button
            ref={menus.toggle}
            type="button"
            className="menu-toggle needs-js"
            aria-expanded={menus.isOpen}
            aria-controls="navigation"
            aria-label={texts.menu}
            onClick={menus.onToggle}
          >
            <Icon name="menu" />
            <Icon name="close" />
            <span>{texts.menu}</span>
          </button>
          <nav id="navigation" className="navigation" aria-label={texts.navigation}>
            <ul className="plain">
              <MenuLink {...home} />
              <li>
                {/* A native <details>, so that it opens without JavaScript. */}
                <details ref={menus.dropdown}>
                  <summary
                    className={services.some((item) => item.isCurrent) ? 'current' : undefined}
                  >
                    {texts.services}
                    <Icon name="chevron" />
                  </summary>
                  <ServiceLinks items={services} />
                </details>
              </li>
              {others.map((item) => (
                <MenuLink key={item.href} {...item} />
              ))}
            </ul>
          </nav>
          <div className="header-tools">
            <a className="call" href={phoneHref(company.phone)}>
              <Icon name="phone" />
              <span className="visually-hidden">{`${texts.call}: ${company.phone}`}</span>
            </a>
            {props.editions.map(({ lang, href, short, name }) => (
              <a key={lang} className="language" href={href} hrefLang={lang} lang={lang}>
                {short}
                <span className="visually-hidden">{` – ${name}`}</span>
              </a>
            ))}
            <ThemeToggle texts={props.theme} />
            <a className="button small" href={props.formHref}>
              {texts.action}
            </a>
          </div>
        </div>
      </header>
    </>
  );
}
