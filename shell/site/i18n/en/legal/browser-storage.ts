import {
  CONSENT_KEY,
  CONSENT_META_SUFFIX,
  DRAFT_KEY,
  PANEL_DRAFTS_KEY,
  SELF_CHECK_KEY,
  THEME_KEY,
} from '#contract/browser-storage';
import { CONSENT_VALID_MONTHS, THEME_MONTHS } from '#contract/retention';
import type { TableData } from '#shell/site/sections/copy';
import { months } from './periods';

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
} as const satisfies TableData;
