import { SHARED_CONSENT_COOKIE } from '#contract/browser-storage';
import type { ConsentCategory } from '#contract/consent';
import {
  CONSENT_RECEIPT_MONTHS,
  CONSENT_VALID_MONTHS,
  KNOWN_BROWSER_DAYS,
  STAFF_SESSION_HOURS,
  THEME_MONTHS,
} from '#contract/retention';
import type { SiteSettings } from '#contract/site';
import { COMMITMENTS, LEGAL_PAGES_UPDATED } from '../../facts';
import type { LegalDocument } from '../../legal/document';
import type { PageSeo, TableData } from '../../sections/copy';
import { BROWSER_STORAGE } from './legal/browser-storage';
import * as clauses from './legal/clauses';
import { days, hours, months } from './legal/periods';
import * as stored from './legal/stored-data';
import { routes } from './routes';

const UNUSED =
  '**Analytics and marketing** cookies appear in the banner, but we do not use them. Consenting to them turns nothing on for this site.';

/** What this site does with each category of the banner. Categories may share a sentence. */
const CATEGORY_USES: Record<ConsentCategory, string> = {
  necessary: `**Necessary** cookies maintain a session, protect against cross-site request forgery (CSRF), make the form work and remember your cookie settings. Cookies of this type expire when the session ends, or after ${days(COMMITMENTS.necessaryCookieDays)} at the latest. We use two, and they are set only for our staff when they sign in. The session cookie is valid for ${hours(STAFF_SESSION_HOURS)}. The other lets us recognise a staff member's browser for ${days(KNOWN_BROWSER_DAYS)}, so that someone else's sign-in attempts cannot lock them out. Your choice in the banner is kept in local storage for the period shown in the table.`,
  functional: `**Functional** cookies remember your theme (light or dark), language and other choices for no more than ${months(THEME_MONTHS)}. At present we store only the theme.`,
  analytics: UNUSED,
  marketing: UNUSED,
};

export const seo = {
  title: 'GDPR and cookies',
  description:
    'Our GDPR privacy notice and the full list of what this site stores in your browser. Find out how to change or withdraw your consent to cookies.',
  keywords: ['GDPR', 'cookies', 'privacy notice', 'cookie settings', 'consent'],
} satisfies PageSeo;

const BROWSERS = {
  head: ['Browser', 'Where to look in the settings'],
  rows: [
    ['Chrome and Edge', 'The privacy section, then cookies and site data.'],
    ['Firefox', '"Privacy & Security", then "Cookies and Site Data".'],
    ['Safari', '"Privacy", then "Manage Website Data".'],
    ['Opera', '"Privacy & security", then the site settings.'],
  ],
} as const satisfies TableData;

export const document = ({ company, retentionHandledDays }: SiteSettings) =>
  ({
    title: 'GDPR and cookies',
    lead: 'We do not track you. See what we store on our server and in your browser. You can also change your cookie settings here.',
    updated: LEGAL_PAGES_UPDATED.cookies,
    sections: [
      {
        id: 'controller',
        title: 'The controller',
        blocks: [
          `The controller of your personal data is ${clauses.identify(company)}. The information required by Article 13 [[GDPR]] is given on this page and in our [privacy policy](${routes.privacy.path}).`,
        ],
      },
      {
        id: 'processing',
        title: 'How we process data',
        blocks: [
          { heading: 'Contact form' },
          'We process the data you enter in the form to answer your enquiry. We do so on the basis of your consent and, if you ask for a quotation, also to take steps before entering into a contract (Article 6(1)(a) and (b) GDPR). You do not have to provide the data, but you cannot send a message without it. We store:',
          stored.MESSAGE_CONTENTS,
          stored.NO_DEVICE_DATA,
          stored.messageRetention(retentionHandledDays),
          'The recipients of the data are our hosting and email providers and, if we use one, the provider of a CRM system or messaging service.',
          { heading: 'Server logs' },
          stored.SERVER_LOGS,
          `We keep the logs and [other technical records](${routes.privacy.path}#retention) on the basis of our legitimate interests in protecting the site and being able to demonstrate consent (Article 6(1)(f) GDPR).`,
          stored.BACKUPS,
        ],
      },
      {
        id: 'cookies',
        title: 'About cookies',
        blocks: [
          "Cookies are small files that a website stores on your device. The same rules apply to your browser's local storage. Storing anything requires your consent, unless it is necessary for a service you have asked for (Article 399 of the Polish Electronic Communications Law).",
          "We do not set any cookies on visitors' devices. We use only local storage and the browser tab's session storage.",
          clauses.NO_TRACKING,
        ],
      },
      {
        id: 'types-of-cookies',
        title: 'Types of cookies',
        blocks: [
          [...new Set(Object.values(CATEGORY_USES))],
          { heading: 'What we store in your browser' },
          { table: BROWSER_STORAGE },
          `A record of each choice (a receipt) is also sent to our server, without your IP address or browser details. It contains the wording of the banner, the button you pressed and the identifier of the previous choice made in this browser. We keep it for ${months(CONSENT_RECEIPT_MONTHS)}. You can see its identifier in the cookie settings.`,
          `When our banner runs on a partner's website, it also keeps your answers about individual services in your browser's storage. If your choice is to apply across several of the partner's subdomains, it is also stored for ${months(CONSENT_VALID_MONTHS)} in a cookie whose name begins with ${SHARED_CONSENT_COOKIE}. We do not use that cookie on our own site.`,
        ],
      },
      {
        id: 'managing-cookies',
        title: 'Managing cookies',
        blocks: [
          'You can change or withdraw your consent at any time, here or in the footer of any page. If you withdraw consent to functional cookies, we delete the saved theme immediately.',
          { settingsButton: 'Cookie settings' },
          'You can also delete or block stored data in your browser. The site will still work, but it will ask for your consent again.',
          { table: BROWSERS },
        ],
      },
      { id: 'your-rights', title: 'Your rights', blocks: [...clauses.RIGHTS, clauses.OBJECTION] },
      {
        id: 'third-countries',
        title: 'Transfers to third countries',
        blocks: clauses.TRANSFERS,
      },
      {
        id: 'profiling',
        title: 'Automated decision-making and profiling',
        blocks: [clauses.NO_PROFILING],
      },
      {
        id: 'contact',
        title: 'Contacting us about your data',
        blocks: [
          'You can make a request or ask a question in any of these ways:',
          clauses.contactChannels(company),
          clauses.REQUEST_DEADLINE,
        ],
      },
      {
        id: 'complaints',
        title: 'Complaining to the supervisory authority',
        blocks: [clauses.COMPLAINT],
      },
    ],
  }) as const satisfies LegalDocument;
