import { TOAST_COUNT_MONTHS } from '#contract/retention';
import type { SiteSettings } from '#contract/site';
import { COMMITMENTS, GDPR, LEGAL_PAGES_UPDATED } from '../../facts';
import type { LegalDocument } from '../../legal/document';
import type { PageSeo, TableData } from '../../sections/copy';
import * as clauses from './legal/clauses';
import { hours, months } from './legal/periods';
import * as stored from './legal/stored-data';
import { routes } from './routes';

export const seo = {
  title: 'Privacy policy',
  description:
    'What personal data we collect, why we collect it, how long we keep it, who we share it with and how to exercise your rights under the GDPR.',
  keywords: ['privacy policy', 'personal data', 'data controller', 'GDPR'],
} satisfies PageSeo;

const PURPOSES = {
  head: ['Purpose', 'Legal basis'],
  rows: [
    [
      'Answering your enquiry',
      'Your consent (Article 6(1)(a) GDPR) and, if you ask for a quotation, also steps taken before entering into a contract (Article 6(1)(b) GDPR).',
    ],
    ['Performing a contract', 'A contract to which you are party (Article 6(1)(b) GDPR).'],
    ['Billing and tax', 'A legal obligation (Article 6(1)(c) GDPR).'],
    [
      'Keeping the site secure',
      'Our legitimate interests in protecting against spam and attacks and in detecting faults (Article 6(1)(f) GDPR).',
    ],
    [
      'Accountability and legal claims',
      'Our legitimate interests in demonstrating consent, establishing where an enquiry came from and defending legal claims (Article 6(1)(f) GDPR).',
    ],
  ],
} as const satisfies TableData;

export const document = ({ company, retentionHandledDays }: SiteSettings) =>
  ({
    title: 'Privacy policy',
    lead: 'We collect only what we need to reply to you and keep the site running. This policy explains what that data is and when we delete it.',
    updated: LEGAL_PAGES_UPDATED.privacy,
    sections: [
      {
        id: 'controller',
        title: 'The controller',
        blocks: [
          `For the purposes of the [[GDPR]], the controller of your personal data is ${clauses.identify(company)}.`,
          "This policy covers this site and our contact form where it is embedded on partners' websites. To ask about your personal data, write to us or call:",
          clauses.contactChannels(company),
        ],
      },
      {
        id: 'data-we-collect',
        title: 'What data we collect',
        blocks: [
          'When you send the form, we store the following in our database:',
          stored.MESSAGE_CONTENTS,
          stored.NO_DEVICE_DATA,
          'You do not have to give us your data, but we cannot accept an enquiry without your first name, last name, email address and message. If we enter into a contract, we also process the data needed to perform it and bill for it. Providing that data is a condition of entering into the contract.',
          'Your answers in the NIS2 self-check stay in your browser. We see them only if you copy the result to the form and send it.',
        ],
      },
      { id: 'purposes', title: 'Purposes and legal bases', blocks: [{ table: PURPOSES }] },
      {
        id: 'retention',
        title: 'How long we keep data',
        blocks: [
          stored.messageRetention(retentionHandledDays),
          [
            `Data relating to a contract: for the term of the contract and ${COMMITMENTS.contractYears} {year|years} after it ends.`,
            'Other data processed on the basis of consent: until you withdraw that consent.',
            `Analytics data, meaning only the anonymous counters described below: no more than ${months(TOAST_COUNT_MONTHS)}.`,
          ],
          stored.SERVER_LOGS,
          { heading: 'Technical records' },
          { table: stored.TECHNICAL_RECORDS },
          stored.BACKUPS,
        ],
      },
      {
        id: 'recipients',
        title: 'Who receives your data',
        blocks: [
          'Messages are read by our authorised staff. The following processors may handle data on our behalf:',
          [
            'the hosting provider that runs the site and the database;',
            'the email provider through which we send a copy of your message to our team and a confirmation to you;',
            'the provider of a CRM system or messaging service, if we forward enquiries to it automatically.',
          ],
          'Copies in email and in the CRM system are not removed with the database record, so we delete them separately. We do not sell your data or pass it to the partners who embed our form. We disclose it to public authorities only where the law requires us to.',
        ],
      },
      {
        id: 'third-countries',
        title: 'Transfers to third countries',
        blocks: clauses.TRANSFERS,
      },
      {
        id: 'your-rights',
        title: 'Your rights',
        blocks: [
          ...clauses.RIGHTS,
          `To exercise these rights or withdraw your consent, write to ${clauses.mailLink(company)}.`,
          clauses.REQUEST_DEADLINE,
        ],
      },
      {
        id: 'objections-and-complaints',
        title: 'Objections and complaints',
        blocks: [clauses.OBJECTION, clauses.COMPLAINT],
      },
      {
        id: 'cookies',
        title: 'Cookies and profiling',
        blocks: [
          `We do not set cookies on visitors' devices. We use your browser's storage to keep your choice in the cookie banner and, with your consent, the site's theme. The full list is on the [GDPR and cookies](${routes.cookies.path}#types-of-cookies) page.`,
          clauses.NO_TRACKING,
          clauses.NO_PROFILING,
        ],
      },
      {
        id: 'security',
        title: 'Data security',
        blocks: [
          'Your connection to the site is encrypted. Access to enquiries requires an individual, named account, and we store staff passwords only as hashes. We log every export of data and every erasure made on request.',
          `If a notifiable personal data breach nevertheless occurs, we will notify [[UODO]], the Polish supervisory authority, within ${hours(GDPR.breachHours)}. Where the risk is high, we will also tell you.`,
        ],
      },
      {
        id: 'changes',
        title: 'Changes to this policy',
        blocks: [
          'We update this policy when the law or the way the site works changes. We publish the new version at the same address, with its date at the top of the page.',
        ],
      },
    ],
  }) as const satisfies LegalDocument;
