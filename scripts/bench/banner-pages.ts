import { OPTIONAL_CATEGORIES } from '#contract/consent';
import { SETTINGS_TEXTS } from '#contract/banner-settings-texts';
import { BANNER_TEXTS } from '#contract/banner-texts';
import type { PublishedBanner } from '#contract/site-banner';
import { installPeer, readPeerFile } from './peers';

const texts = { ...BANNER_TEXTS.pl, ...SETTINGS_TEXTS.pl };
const categories = (['necessary', ...OPTIONAL_CATEGORIES] as const).map((name) => ({
  name,
  title: texts[name],
  description: texts[`${name}Description`],
  required: name === 'necessary',
}));
const byCategory = (pick: (category: (typeof categories)[number]) => object): object =>
  Object.fromEntries(categories.map((category) => [category.name, pick(category)]));

/** What CookieConsent needs to offer, clear and describe the services of a published banner. */
function cookieConsentServices(banner: PublishedBanner, category: string) {
  const services = banner.services.filter((service) => service.category === category);
  const shown = banner.wording.pl.services.filter((service) => service.category === category);
  const switches = services.map(({ id, name, cookies }) => {
    const own = cookies.filter(({ domain }) => !domain);
    return [id, { label: name, cookies: own.map((cookie) => ({ name: cookie.name })) }] as const;
  });
  const body = shown.map(({ name, purpose, facts, policyUrl = '' }) => {
    return {
      name,
      purpose,
      facts: [...facts.map((fact) => fact.join(': ')), policyUrl].join('. '),
    };
  });
  const headers = { name: 'Usługa', purpose: 'Cel', facts: 'Szczegóły' };
  return { services: Object.fromEntries(switches), cookieTable: { headers, body } };
}

const buttons = { acceptAllBtn: texts.accept, acceptNecessaryBtn: texts.reject };
const cookieConsentConfig = (banner: PublishedBanner) => ({
  hideFromBots: false,
  categories: byCategory(({ name, required }) => ({
    ...(required && { enabled: true, readOnly: true }),
    services: cookieConsentServices(banner, name).services,
  })),
  language: {
    default: 'pl',
    translations: {
      pl: {
        consentModal: {
          ...buttons,
          title: texts.title,
          description: `${texts.description} ${banner.wording.pl.texts.about ?? ''}`.trim(),
          showPreferencesBtn: texts.settings,
          footer: `<a href="/cookies">${texts.policy}</a>`,
        },
        preferencesModal: {
          ...buttons,
          title: texts.settingsTitle,
          savePreferencesBtn: texts.save,
          closeIconLabel: texts.close,
          sections: [
            { description: texts.settingsDescription },
            ...categories.map(({ name, title, description }) => {
              const { cookieTable } = cookieConsentServices(banner, name);
              return { title, description, linkedCategory: name, cookieTable };
            }),
          ],
        },
      },
    },
  },
});

export const page = (body: string): string =>
  `<!doctype html><html lang="pl"><meta charset="utf-8"><link rel="icon" href="data:,"><h1>Partner</h1>${body}`;

/** A page with CookieConsent, our texts and `body`, and the two files that it loads. */
export async function cookieConsentPage(
  banner: PublishedBanner,
  body: string,
): Promise<Record<string, string>> {
  const folder = await installPeer('vanilla-cookieconsent');
  const run = `CookieConsent.run(${JSON.stringify(cookieConsentConfig(banner))})`;
  return {
    '/cookieconsent.html': page(`<link rel="stylesheet" href="/cookieconsent.css">
      <script defer src="/cookieconsent.js"></script><script type="module">${run}</script>${body}`),
    '/cookieconsent.css': readPeerFile(folder, 'dist/cookieconsent.css'),
    '/cookieconsent.js': readPeerFile(folder, 'dist/cookieconsent.umd.js'),
  };
}
