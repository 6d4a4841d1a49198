// Which tags are gated, and what each needs. A gated tag stays in the page, and stays gated.
import { ALL_CATEGORIES } from '#contract/consent';
import { serviceAt } from '#contract/consent-services';
import { areGranted, currentSettings, declaredServices } from '../consent/consent-store';
import { FOREIGN_MARK, foreignCategories } from './foreign-markup';

const HAS_ADDRESS = ':is([data-consent-src],[data-src],[data-cookieblock-src])';

/** What a tag of each kind looks like when it is written to wait. */
const WAITING = {
  script: '[type="text/plain"]',
  iframe: HAS_ADDRESS,
  img: HAS_ADDRESS,
  link: '[data-href]',
};

type Kind = keyof typeof WAITING;

/** A change to any of these may change what is gated. */
export const GATE_ATTRIBUTES = [
  'src',
  'data-src',
  'data-consent-src',
  'data-href',
  'data-consent',
  'data-service',
  'data-cookieconsent',
  'data-cookieblock-src',
  'data-cookieyes',
];

const NOT_OUR_COPY = ':not([data-reduta-copy])';

export function gatedSelector(kind: Kind): string {
  const marks = currentSettings().published ? `,[data-service],${FOREIGN_MARK}` : '';
  return `${kind}${WAITING[kind]}:is([data-consent]${marks})${NOT_OUR_COPY}`;
}

export function gatedTags<Name extends Kind>(kind: Name): HTMLElementTagNameMap[Name][] {
  return [...document.querySelectorAll<HTMLElementTagNameMap[Name]>(gatedSelector(kind))];
}

export const addressOf = ({ dataset }: HTMLElement): string =>
  dataset.consentSrc ?? dataset.cookieblockSrc ?? dataset.src ?? '';

/** Unlike `new URL`, it takes a relative or a broken address. */
export const urlParts = (href: string): HTMLAnchorElement =>
  Object.assign(document.createElement('a'), { href });

/** The id of the optional service that a published banner declares for an address. */
export function serviceOf(address: string): string | undefined {
  const optional = declaredServices().filter(({ category }) => category !== 'necessary');
  return serviceAt(urlParts(address), optional)?.id;
}

/** The categories, or the services, that must all be granted. */
export function needsOf(tag: HTMLElement): string[] {
  const words = (text = '') => text.toLowerCase().match(/[\w-]+/g) ?? [''];
  const { consent, service } = tag.dataset;
  if (!currentSettings().published) return words(consent);
  const written = words(service ?? foreignCategories(tag) ?? consent);
  // A frame is its service, so its placeholder can grant that one alone.
  const byAddress = tag.localName === 'iframe' && !service && written.join() !== 'necessary';
  const found = byAddress && serviceOf(addressOf(tag));
  return found ? [found] : written;
}

export const isAllowed = (tag: HTMLElement): boolean => areGranted(needsOf(tag));

export const isKnown = (need: string): boolean =>
  [...ALL_CATEGORIES, ...declaredServices().map(({ id }) => id)].includes(need);

const reported = new WeakSet<Element>();

export function warnOnce(tag: Element, fault: string): void {
  if (!reported.has(tag)) console.warn(`Reduta: ${fault} ${tag.outerHTML.split('>')[0]}>`);
  reported.add(tag);
}

/** Tells the page's developer what will never load, or was never held back. */
export function reportFaultyTags(): void {
  const gated = (Object.keys(WAITING) as Kind[]).map(gatedSelector).join();
  const marks = currentSettings().published ? `,${FOREIGN_MARK}` : '';
  // Pages put `data-consent` and `data-service` on their own buttons too.
  const meantAsGated = [
    `:is([data-consent]${marks}):is(script,iframe,link,style,object,source,[src],${HAS_ADDRESS})`,
    ...declaredServices()
      .filter(({ category }) => category !== 'necessary')
      .map(({ id }) => `[data-service="${id}"]:is(script,iframe)`),
  ];
  const selector = `:is(${gated},${meantAsGated.join()})${NOT_OUR_COPY}`;
  for (const tag of document.querySelectorAll<HTMLElement>(selector)) {
    const unknown = needsOf(tag).find((need) => !isKnown(need));
    if (!tag.matches(gated)) warnOnce(tag, 'cannot gate');
    else if (unknown !== undefined) warnOnce(tag, `unknown category "${unknown}" on`);
  }
}
