import { PRIVACY_PATHS } from '#contract/site-paths';
import * as browser from './legal/browser-storage';
import * as clauses from './legal/clauses';
import * as stored from './legal/stored-data';

export const privacy = {
  seo: {
    title: 'Privacy policy',
    description:
      'What personal data we collect, why we collect it, how long we keep it, who we share it with and how to exercise your rights under the GDPR.',
    keywords: 'privacy policy, personal data, data controller, GDPR',
  },
  hero: {
    label: 'Legal information',
    title: 'Privacy policy',
    lead: 'We collect only what we need to reply to you and keep the site running. This policy explains what that data is and when we delete it.',
  },
  standing: `This is a translation. If the two versions differ, [the Polish text](${PRIVACY_PATHS.pl}) prevails.`,
  labels: clauses.LABELS,
  sections: {
    controller: {
      id: 'controller',
      title: 'The controller',
      blocks: {
        identity:
          'For the purposes of the [[GDPR]], the controller of your personal data is **{company.name}** ({company.details}).',
        policyCovers:
          "This policy covers this site and our contact form where it is embedded on partners' websites. To ask about your personal data, write to us or call:",
        contactChannels: clauses.CONTACT_CHANNELS,
      },
    },
    dataWeCollect: {
      id: 'data-we-collect',
      title: 'What data we collect',
      blocks: {
        sendForm: 'When you send the form, we store the following in our database:',
        messageContents: stored.MESSAGE_CONTENTS,
        noDeviceData: stored.NO_DEVICE_DATA,
        voluntary:
          'You do not have to give us your data, but we cannot accept an enquiry without your first name, last name, email address and message. If we enter into a contract, we also process the data needed to perform it and bill for it. Providing that data is a condition of entering into the contract.',
        selfCheck:
          'Your answers in the NIS2 self-check stay in your browser. We see them only if you copy the result to the form and send it.',
      },
    },
    purposes: {
      id: 'purposes',
      title: 'Purposes and legal bases',
      blocks: {
        table: {
          table: {
            head: {
              purpose: 'Purpose',
              legalBasis: 'Legal basis',
            },
            rows: {
              answeringEnquiry: {
                purpose: 'Answering your enquiry',
                legalBasis:
                  'Your consent (Article 6(1)(a) GDPR) and, if you ask for a quotation, also steps taken before entering into a contract (Article 6(1)(b) GDPR).',
              },
              performingContract: {
                purpose: 'Performing a contract',
                legalBasis: 'A contract to which you are party (Article 6(1)(b) GDPR).',
              },
              billingTax: {
                purpose: 'Billing and tax',
                legalBasis: 'A legal obligation (Article 6(1)(c) GDPR).',
              },
              security: {
                purpose: 'Keeping the site secure',
                legalBasis:
                  'Our legitimate interests in protecting against spam and attacks and in detecting faults (Article 6(1)(f) GDPR).',
              },
              accountabilityLegal: {
                purpose: 'Accountability and legal claims',
                legalBasis:
                  'Our legitimate interests in demonstrating consent, establishing where an enquiry came from and defending legal claims (Article 6(1)(f) GDPR).',
              },
            },
          },
        },
      },
    },
    retention: {
      id: 'retention',
      title: 'How long we keep data',
      blocks: {
        messageRetention: stored.MESSAGE_RETENTION,
        list: {
          entries: {
            contracts:
              'Data relating to a contract: for the term of the contract and {legal.contractYears} {year|years} after it ends.',
            otherData:
              'Other data processed on the basis of consent: until you withdraw that consent.',
            analytics: stored.ANALYTICS,
          },
        },
        serverLogs: stored.SERVER_LOGS,
        technicalRecordsHeading: { heading: 'Technical records' },
        table: { table: stored.TECHNICAL_RECORDS },
        backups: stored.BACKUPS,
      },
    },
    recipients: {
      id: 'recipients',
      title: 'Who receives your data',
      blocks: {
        messagesRead:
          'Messages are read by our authorised staff. The following processors may handle data on our behalf:',
        list: {
          entries: {
            hostingProvider: 'the hosting provider that runs the site and the database;',
            emailProvider:
              'the email provider through which we send a copy of your message to our team and a confirmation to you;',
            providerCrm:
              'the provider of a CRM system or messaging service, if we forward enquiries to it automatically.',
          },
        },
        copiesEmail:
          'Copies in email and in the CRM system are not removed with the database record, so we delete them separately. We do not sell your data or pass it to the partners who embed our form. We disclose it to public authorities only where the law requires us to.',
      },
    },
    thirdCountries: {
      id: 'third-countries',
      title: 'Transfers to third countries',
      blocks: {
        transfers: clauses.TRANSFERS,
      },
    },
    yourRights: {
      id: 'your-rights',
      title: 'Your rights',
      blocks: {
        rightsIntro: clauses.RIGHTS_INTRO,
        rights: clauses.RIGHTS,
        howTo:
          'To exercise these rights or withdraw your consent, write to [{company.email}](mailto:{company.email}).',
        requestDeadline: clauses.REQUEST_DEADLINE,
      },
    },
    objectionsAndComplaints: {
      id: 'objections-and-complaints',
      title: 'Objections and complaints',
      blocks: {
        objection: clauses.OBJECTION,
        complaint: clauses.COMPLAINT,
      },
    },
    cookies: {
      id: 'cookies',
      title: 'Cookies and profiling',
      blocks: {
        summary: browser.SUMMARY,
        noTracking: browser.NO_TRACKING,
        noProfiling: clauses.NO_PROFILING,
      },
    },
    security: {
      id: 'security',
      title: 'Data security',
      blocks: {
        measures:
          'Your connection to the site is encrypted. Access to enquiries requires an individual, named account, and we store staff passwords only as hashes. We log every export of data and every erasure made on request.',
        breaches:
          'If a notifiable personal data breach nevertheless occurs, we will notify [[UODO]], the Polish supervisory authority, within {gdpr.breachHours} {hour|hours}. Where the risk is high, we will also tell you.',
      },
    },
    changes: {
      id: 'changes',
      title: 'Changes to this policy',
      blocks: {
        updatePolicy:
          'We update this policy when the law or the way the site works changes. We publish the new version at the same address, with its date at the top of the page.',
      },
    },
  },
};
