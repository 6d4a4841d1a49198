import { COOKIE_PATHS } from '#contract/site-paths';
import * as browser from './legal/browser-storage';
import * as clauses from './legal/clauses';
import * as stored from './legal/stored-data';
import { routes } from './routes';

export const cookies = {
  seo: {
    title: 'GDPR and cookies',
    description:
      'Our GDPR privacy notice and the full list of what this site stores in your browser. Find out how to change or withdraw your consent to cookies.',
    keywords: 'GDPR, cookies, privacy notice, cookie settings, consent',
  },
  hero: {
    label: 'Legal information',
    title: 'GDPR and cookies',
    lead: 'We do not track you. See what we store on our server and in your browser. You can also change your cookie settings here.',
  },
  standing: `This is a translation. If the two versions differ, [the Polish text](${COOKIE_PATHS.pl}) prevails.`,
  labels: clauses.LABELS,
  sections: {
    controller: {
      id: 'controller',
      title: 'The controller',
      blocks: {
        identity: `The controller of your personal data is **{company.name}** ({company.details}). The information required by Article 13 [[GDPR]] is given on this page and in our [privacy policy](${routes.privacy.path}).`,
      },
    },
    processing: {
      id: 'processing',
      title: 'How we process data',
      blocks: {
        contactFormHeading: { heading: 'Contact form' },
        processData:
          'We process the data you enter in the form to answer your enquiry. We do so on the basis of your consent and, if you ask for a quotation, also to take steps before entering into a contract (Article 6(1)(a) and (b) GDPR). You do not have to provide the data, but you cannot send a message without it. We store:',
        messageContents: stored.MESSAGE_CONTENTS,
        noDeviceData: stored.NO_DEVICE_DATA,
        messageRetention: stored.MESSAGE_RETENTION,
        recipientsData:
          'The recipients of the data are our hosting and email providers and, if we use one, the provider of a CRM system or messaging service.',
        serverLogsHeading: { heading: 'Server logs' },
        serverLogs: stored.SERVER_LOGS,
        keepLogs: `We keep the logs and [other technical records](${routes.privacy.path}#retention) on the basis of our legitimate interests in protecting the site and being able to demonstrate consent (Article 6(1)(f) GDPR).`,
        backups: stored.BACKUPS,
      },
    },
    cookies: {
      id: 'cookies',
      title: 'About cookies',
      blocks: {
        cookiesSmall:
          "Cookies are small files that a website stores on your device. The same rules apply to your browser's local storage. Storing anything requires your consent, unless it is necessary for a service you have asked for (Article 399 of the Polish Electronic Communications Law).",
        noCookies: browser.NO_COOKIES,
        noTracking: browser.NO_TRACKING,
      },
    },
    typesOfCookies: {
      id: 'types-of-cookies',
      title: 'Types of cookies',
      blocks: {
        categories: browser.CATEGORIES,
        storeBrowserHeading: { heading: 'What we store in your browser' },
        table: { table: browser.BROWSER_STORAGE },
        receipts: browser.RECEIPTS,
        partnerSites: browser.PARTNER_SITES,
      },
    },
    managingCookies: {
      id: 'managing-cookies',
      title: 'Managing cookies',
      blocks: {
        changeWithdraw:
          'You can change or withdraw your consent at any time, here or in the footer of any page. If you withdraw consent to functional cookies, we delete the saved theme immediately.',
        settings: { settingsButton: 'Cookie settings' },
        deleteBlock:
          'You can also delete or block stored data in your browser. The site will still work, but it will ask for your consent again.',
        table: {
          table: {
            head: {
              browser: 'Browser',
              where: 'Where to look in the settings',
            },
            rows: {
              chromeEdge: {
                browser: 'Chrome and Edge',
                where: 'The privacy section, then cookies and site data.',
              },
              firefox: {
                browser: 'Firefox',
                where: '"Privacy & Security", then "Cookies and Site Data".',
              },
              safari: {
                browser: 'Safari',
                where: '"Privacy", then "Manage Website Data".',
              },
              opera: {
                browser: 'Opera',
                where: '"Privacy & security", then the site settings.',
              },
            },
          },
        },
      },
    },
    yourRights: {
      id: 'your-rights',
      title: 'Your rights',
      blocks: {
        rightsIntro: clauses.RIGHTS_INTRO,
        rights: clauses.RIGHTS,
        objection: clauses.OBJECTION,
      },
    },
    thirdCountries: {
      id: 'third-countries',
      title: 'Transfers to third countries',
      blocks: {
        transfers: clauses.TRANSFERS,
      },
    },
    profiling: {
      id: 'profiling',
      title: 'Automated decision-making and profiling',
      blocks: {
        noProfiling: clauses.NO_PROFILING,
      },
    },
    contact: {
      id: 'contact',
      title: 'Contacting us about your data',
      blocks: {
        makeRequest: 'You can make a request or ask a question in any of these ways:',
        contactChannels: clauses.CONTACT_CHANNELS,
        requestDeadline: clauses.REQUEST_DEADLINE,
      },
    },
    complaints: {
      id: 'complaints',
      title: 'Complaining to the supervisory authority',
      blocks: {
        complaint: clauses.COMPLAINT,
      },
    },
  },
};
