// Everything that is kept in a browser. The software enforces it, so the owner cannot edit it.
import {
  CONSENT_KEY,
  CONSENT_META_SUFFIX,
  DRAFT_KEY,
  PANEL_DRAFTS_KEY,
  SELF_CHECK_KEY,
  SHARED_CONSENT_COOKIE,
  THEME_KEY,
} from '#contract/browser-storage';
import type { ConsentCategory } from '#contract/consent';
import {
  CONSENT_RECEIPT_MONTHS,
  CONSENT_VALID_MONTHS,
  KNOWN_BROWSER_DAYS,
  STAFF_SESSION_HOURS,
  THEME_MONTHS,
} from '#contract/retention';
import type { TableData } from '#shell/site/sections/copy';
import { routes } from '../routes';
import { days, hours, months } from './periods';

export const BROWSER_STORAGE = {
  head: ['Key', 'Type', 'Contents', 'Duration'],
  rows: [
    [
      CONSENT_KEY,
      'Necessary',
      'The categories you chose and the date of your choice.',
      months(CONSENT_VALID_MONTHS),
    ],
    [
      CONSENT_KEY + CONSENT_META_SUFFIX,
      'Necessary',
      'The identifier of the receipt for your latest choice, the banner version, the Global Privacy Control signal and any receipts waiting to be sent.',
      months(CONSENT_VALID_MONTHS),
    ],
    [
      DRAFT_KEY,
      'Necessary',
      'What you have typed in the form, so that it is not lost when the page reloads, and a random key that stops it being sent twice. In this tab only. The address of the page with the form is added to the name of the key.',
      'Until you send the message or close the tab',
    ],
    [
      SELF_CHECK_KEY,
      'Necessary',
      'Your answers in the NIS2 self-check and the result copied to the form, so that they are not lost when you go to another page. In this tab only.',
      'Until you close the tab',
    ],
    [
      PANEL_DRAFTS_KEY,
      'Necessary',
      "Unsent replies and notes, and their author's account name. For our staff only, in the tab where our enquiry system is open.",
      'Until they are sent, the author signs out or the tab is closed',
    ],
    [
      THEME_KEY,
      'Functional',
      'The light or dark theme and the date it was saved. Only with your consent. Without it, only this tab remembers the theme, until your visit ends.',
      months(THEME_MONTHS),
    ],
  ],
} satisfies TableData;

const UNUSED =
  '**Analytics and marketing** cookies appear in the banner, but we do not use them. Consenting to them turns nothing on for this site.';

/** What this site does with each category of the banner. Categories may share a sentence. */
const CATEGORY_USES: Record<ConsentCategory, string> = {
  necessary: `**Necessary** cookies maintain a session, protect against cross-site request forgery (CSRF), make the form work and remember your cookie settings. Cookies of this type expire when the session ends, or after ${days(KNOWN_BROWSER_DAYS)} at the latest. We use two, and they are set only for our staff when they sign in. The session cookie is valid for ${hours(STAFF_SESSION_HOURS)}. The other lets us recognise a staff member's browser for ${days(KNOWN_BROWSER_DAYS)}, so that someone else's sign-in attempts cannot lock them out. Your choice in the banner is kept in local storage for the period shown in the table.`,
  functional: `**Functional** cookies remember your theme (light or dark), language and other choices for no more than ${months(THEME_MONTHS)}. At present we store only the theme.`,
  analytics: UNUSED,
  marketing: UNUSED,
};

export const CATEGORIES = { entries: [...new Set(Object.values(CATEGORY_USES))] };

export const NO_TRACKING =
  "We do not use analytics, marketing or behavioural tracking scripts, or social media plug-ins. The site loads nothing from anyone else's servers.";

export const NO_COOKIES =
  "We do not set any cookies on visitors' devices. We use only local storage and the browser tab's session storage.";

export const RECEIPTS = `A record of each choice (a receipt) is also sent to our server, without your IP address or browser details. It contains the wording of the banner, the button you pressed and the identifier of the previous choice made in this browser. We keep it for ${months(CONSENT_RECEIPT_MONTHS)}. You can see its identifier in the cookie settings.`;

export const PARTNER_SITES = `When our banner runs on a partner's website, it also keeps your answers about individual services in your browser's storage. If your choice is to apply across several of the partner's subdomains, it is also stored for ${months(CONSENT_VALID_MONTHS)} in a cookie whose name begins with ${SHARED_CONSENT_COOKIE}. We do not use that cookie on our own site.`;

export const SUMMARY = `We do not set cookies on visitors' devices. We use your browser's storage to keep your choice in the cookie banner and, with your consent, the site's theme. The full list is on the [GDPR and cookies](${routes.cookies.path}#types-of-cookies) page.`;
