import type {
  BreadcrumbList,
  ContactPage,
  FAQPage,
  Organization,
  Service,
  WithContext,
} from 'schema-dts';
import type { SiteSettings } from '#contract/site';
import { FIRM } from '../facts';
import { EDITIONS } from '../i18n/editions';
import { breadcrumbTrail, type Route } from '../routes';
import type { FaqEntry } from '../sections/copy';

type Entity = Organization | Service | ContactPage | FAQPage | BreadcrumbList;

const poland = ({ lang }: Route) =>
  ({ '@type': 'Country', name: EDITIONS[lang].shell.country, identifier: 'PL' }) as const;

function organizationReference({ company, publicUrl }: SiteSettings) {
  return {
    '@type': 'Organization',
    '@id': `${publicUrl}/#organization`,
    name: company.name,
    url: `${publicUrl}/`,
  } as const;
}

function organization(route: Route, settings: SiteSettings): Organization {
  const { company, publicUrl } = settings;
  return {
    ...organizationReference(settings),
    logo: `${publicUrl}/icon-512.png?v=${settings.brand.version}`,
    email: company.email,
    telephone: company.phone,
    taxID: company.nip,
    sameAs: [company.linkedin],
    foundingDate: String(FIRM.founded),
    numberOfEmployees: {
      '@type': 'QuantitativeValue',
      minValue: FIRM.staff.min,
      maxValue: FIRM.staff.max,
    },
    areaServed: poland(route),
    address: {
      '@type': 'PostalAddress',
      streetAddress: company.street,
      postalCode: company.postalCode,
      addressLocality: company.city,
      addressCountry: 'PL',
    },
    contactPoint: {
      '@type': 'ContactPoint',
      contactType: 'customer service',
      telephone: company.phone,
      email: company.email,
      areaServed: 'PL',
      availableLanguage: ['Polish', 'English'],
    },
  };
}

function faqPage({ lang }: Route, faq: FaqEntry[]): FAQPage {
  const { typeset } = EDITIONS[lang];
  return {
    '@type': 'FAQPage',
    inLanguage: lang,
    mainEntity: faq.map(({ question, answer }) => ({
      '@type': 'Question',
      name: typeset(question),
      acceptedAnswer: { '@type': 'Answer', text: typeset(answer) },
    })),
  };
}

function breadcrumbs(route: Route, publicUrl: string): BreadcrumbList {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: breadcrumbTrail(route).map(({ name, href }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: publicUrl + href,
    })),
  };
}

export function structuredData(
  route: Route,
  settings: SiteSettings,
): WithContext<Exclude<Entity, string>>[] {
  const { typeset, pages } = EDITIONS[route.lang];
  const page = pages[route.id];
  const about = {
    name: typeset(page.seo.title),
    description: typeset(page.seo.description),
    url: settings.publicUrl + route.path,
  };
  const firm = organizationReference(settings);
  const entities: Entity[] = [organization(route, settings)];
  if (route.kind === 'service') {
    const service = { serviceType: route.name, provider: firm, areaServed: poland(route) };
    entities.push({ '@type': 'Service', ...about, ...service });
  }
  if (route.kind === 'contact') {
    entities.push({ '@type': 'ContactPage', ...about, inLanguage: route.lang, mainEntity: firm });
  }
  if ('faq' in page) entities.push(faqPage(route, page.faq));
  if (route.kind !== 'home' && route.kind !== 'not-found') {
    entities.push(breadcrumbs(route, settings.publicUrl));
  }
  return entities
    .filter((entity) => typeof entity !== 'string')
    .map((entity) => ({ '@context': 'https://schema.org', ...entity }));
}
