import type {
  Article,
  BreadcrumbList,
  ContactPage,
  Event,
  FAQPage,
  Organization,
  Service,
  WithContext,
} from 'schema-dts';
import type { ListedNote } from '#contract/news';
import { parseText, wordsOf } from '#contract/rich-text';
import type { SiteSettings } from '#contract/site';
import { editionOf } from '../content/edition';
import { authorOf } from '../news/author';
import { breadcrumbTrail, noteOf, type Route } from '../routes';
import type { FaqCopy } from '../sections/copy';
import { imageAddress, seoOf } from './page-facts';

type Entity = Organization | Service | ContactPage | FAQPage | BreadcrumbList | Article | Event;

const poland = ({ lang }: Route, settings: SiteSettings) =>
  ({
    '@type': 'Country',
    name: editionOf(settings, lang).shell.country,
    identifier: 'PL',
  }) as const;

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
  const { firm } = editionOf(settings, route.lang).facts;
  const [minValue, maxValue = minValue] = firm.staff.split('-').map(Number);
  return {
    ...organizationReference(settings),
    logo: `${publicUrl}/icon-512.png?v=${settings.brand.version}`,
    email: company.email,
    telephone: company.phone,
    taxID: company.nip,
    sameAs: company.linkedin ? [company.linkedin] : undefined,
    foundingDate: firm.founded,
    numberOfEmployees: {
      '@type': 'QuantitativeValue',
      minValue,
      maxValue,
    },
    areaServed: poland(route, settings),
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

function faqPage({ lang }: Route, { questions }: FaqCopy): FAQPage {
  return {
    '@type': 'FAQPage',
    inLanguage: lang,
    mainEntity: Object.values(questions).map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: wordsOf(parseText(answer)) },
    })),
  };
}

function noteEntities(note: ListedNote, route: Route, settings: SiteSettings): Entity[] {
  const { title, description } = seoOf(route, settings);
  const url = settings.publicUrl + route.path;
  const about = { description, url, image: imageAddress(route, settings), inLanguage: route.lang };
  const firm = organizationReference(settings);
  const author = authorOf(note, route.lang, settings);
  const article: Article = {
    ...{ '@type': 'Article', headline: title, ...about, mainEntityOfPage: url, publisher: firm },
    datePublished: note.publishedAt,
    dateModified: note.updatedAt,
    author: author ? { '@type': 'Person', name: author.name, worksFor: firm } : firm,
  };
  if (!note.event) return [article];
  const { place, registrationUrl } = note.event;
  const event: Event = {
    ...{ '@type': 'Event', name: title, ...about, startDate: note.eventAt, organizer: firm },
    eventAttendanceMode: `https://schema.org/${place ? 'Offline' : 'Online'}EventAttendanceMode`,
    location: place
      ? { '@type': 'Place', name: place, address: place }
      : { '@type': 'VirtualLocation', url: registrationUrl },
    offers: { '@type': 'Offer', url: registrationUrl },
  };
  return [article, event];
}

function breadcrumbs(route: Route, settings: SiteSettings): BreadcrumbList {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: breadcrumbTrail(route, editionOf(settings, route.lang)).map(
      ({ name, href }, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        name,
        item: settings.publicUrl + href,
      }),
    ),
  };
}

export function structuredData(
  route: Route,
  settings: SiteSettings,
): WithContext<Exclude<Entity, string>>[] {
  const { pages, routes } = editionOf(settings, route.lang);
  const page = pages[route.id];
  const about = {
    name: page.seo.title,
    description: page.seo.description,
    url: settings.publicUrl + route.path,
  };
  const firm = organizationReference(settings);
  const entities: Entity[] = [organization(route, settings)];
  if (route.kind === 'service') {
    const service = {
      serviceType: routes[route.id].name,
      provider: firm,
      areaServed: poland(route, settings),
    };
    entities.push({ '@type': 'Service', ...about, ...service });
  }
  if (route.kind === 'contact') {
    entities.push({ '@type': 'ContactPage', ...about, inLanguage: route.lang, mainEntity: firm });
  }
  const entry = noteOf(route);
  if (entry) entities.push(...noteEntities(entry.note, route, settings));
  const faq: FaqCopy | undefined = 'faq' in page ? page.faq : undefined;
  if (faq && !faq.hidden) entities.push(faqPage(route, faq));
  if (route.kind !== 'home' && route.kind !== 'not-found') {
    entities.push(breadcrumbs(route, settings));
  }
  return entities
    .filter((entity) => typeof entity !== 'string')
    .map((entity) => ({ '@context': 'https://schema.org', ...entity }));
}
