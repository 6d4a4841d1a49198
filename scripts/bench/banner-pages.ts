import { OPTIONAL_CATEGORIES } from '../../api/contract/consent';
import { TEXTS } from '../../widgets/cookie-banner/banner/texts';
import { SETTINGS_TEXTS } from '../../widgets/cookie-banner/settings/texts';
import { installPeer, readPeerFile } from './peers';

const texts = { ...TEXTS.pl, ...SETTINGS_TEXTS.pl };
const categories = (['necessary', ...OPTIONAL_CATEGORIES] as const).map((name) => ({
  name,
  title: texts[name],
  description: texts[`${name}Description`],
  required: name === 'necessary',
}));
const byCategory = (pick: (category: (typeof categories)[number]) => object): object =>
  Object.fromEntries(categories.map((category) => [category.name, pick(category)]));

const buttons = { acceptAllBtn: texts.accept, acceptNecessaryBtn: texts.reject };
const cookieConsentConfig = {
  hideFromBots: false,
  categories: byCategory(({ required }) => (required ? { enabled: true, readOnly: true } : {})),
  language: {
    default: 'pl',
    translations: {
      pl: {
        consentModal: {
          ...buttons,
          title: texts.title,
          description: texts.description,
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
              return { title, description, linkedCategory: name };
            }),
          ],
        },
      },
    },
  },
};

const klaroConfig = {
  lang: 'pl',
  acceptAll: true,
  services: categories.map(({ name, title, required }) => ({
    name,
    title,
    required,
    purposes: [name],
  })),
  translations: {
    pl: {
      consentNotice: {
        title: texts.title,
        description: texts.description,
        learnMore: texts.settings,
      },
      consentModal: { title: texts.settingsTitle, description: texts.settingsDescription },
      purposes: byCategory(({ title, description }) => ({ title, description })),
      ok: texts.accept,
      decline: texts.reject,
      save: texts.save,
    },
  },
};

export const ACCEPT_LABEL = texts.accept;

const page = (body: string): string =>
  `<!doctype html><html lang="pl"><meta charset="utf-8"><link rel="icon" href="data:,"><h1>Partner</h1>${body}`;

/** One partner page for each banner, with the same texts, and the files that they load. */
export async function bannerPages(productUrl: string): Promise<Record<string, string>> {
  const cookieConsent = await installPeer('vanilla-cookieconsent');
  const klaro = await installPeer('klaro');
  return {
    '/reduta.html': page(`<script async src="${productUrl}/embed.js"></script>
      <reduta-cookie-banner policy-url="/cookies"></reduta-cookie-banner>`),
    '/cookieconsent.html': page(`<link rel="stylesheet" href="/cookieconsent.css">
      <script defer src="/cookieconsent.js"></script><script defer src="/run.js"></script>`),
    '/cookieconsent.css': readPeerFile(cookieConsent, 'dist/cookieconsent.css'),
    '/cookieconsent.js': readPeerFile(cookieConsent, 'dist/cookieconsent.umd.js'),
    '/run.js': `CookieConsent.run(${JSON.stringify(cookieConsentConfig)})`,
    '/klaro.html': page(
      `<script defer src="/config.js"></script><script defer src="/klaro.js"></script>`,
    ),
    '/config.js': `var klaroConfig=${JSON.stringify(klaroConfig)}`,
    '/klaro.js': readPeerFile(klaro, 'dist/klaro.js'),
  };
}
