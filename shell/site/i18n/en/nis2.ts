import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';
import { selfCheck } from './self-check';

export const nis2 = {
  seo: {
    title: 'NIS2 compliance in Poland: the KSC Act',
    description:
      'Check whether you are an essential or important entity in Poland. Audit, documentation and training for NIS2 and the KSC Act, usually in {duration.nis2} {month|months}.',
    keywords: 'NIS2 Poland, KSC Act, essential entity, important entity, NIS2 audit, ISMS',
  },
  hero: {
    label: 'NIS2 compliance',
    title: 'We put NIS2 into practice with your team',
    lead: "We check whether you fall under the [[KSC]] Act, Poland's [[NIS2]] law. If you do, we find the gaps, write the procedures and train your staff.",
    actions: {
      checkStatus: { label: 'Check your status', href: '#self-check' },
      ask: { label: 'Ask about NIS2', href: TO_FORM },
    },
  },
  drawing: {
    description:
      'Three deadlines follow detection of a significant incident: an early warning within {ksc.warningHours} {hour|hours}, an incident notification within {ksc.notificationHours} {hour|hours} and a final report within a month of the notification.',
    caption:
      'Reporting a significant incident (Article 11 of the KSC Act). Two deadlines run from detection, the third from the notification.',
    start: 'detection',
    deadlines: {
      warning: { name: '{ksc.warningHours} {hour|hours}', note: 'early warning' },
      notification: { name: '{ksc.notificationHours} {hour|hours}', note: 'notification' },
      report: { name: 'a month later', note: 'final report' },
    },
  },
  keyFacts: {
    audience: 'Medium-sized and large companies in the listed sectors, and public bodies.',
    outcome: 'A gap analysis, full documentation and a trained team.',
    duration: 'Typically {duration.nis2} {month|months}, including about a month for the audit.',
  },
  overview: {
    id: 'what-is-nis2',
    label: 'The law',
    title: 'What NIS2 means in Poland',
    note: legalBasis(
      `[Directive (EU) 2022/2555](${acts.nis2.en}) and the [KSC Act](${acts.ksc}), as amended by the [Act of {ksc.amended}](${acts.kscAmendment}) (Journal of Laws 2026, item 252)`,
    ),
    paragraphs: {
      nis2Directive:
        'The NIS2 Directive sets an EU-wide cybersecurity baseline for services on which the state and the economy depend. In Poland, your obligations come from the KSC Act, which distinguishes **essential entities** from **important entities**.',
      duties:
        "Both must operate an [[ISMS]] (Article 8 of the Act) covering risk assessment, business continuity and suppliers, and report significant incidents to their sector's [[CSIRT]] (Article 11). The head of the entity (in NIS2 terms, its management body) remains liable even after delegating these tasks (Article 8c).",
    },
  },
  scope: {
    id: 'who-is-covered',
    label: 'Scope',
    title: 'Who must comply',
    intro:
      'It depends on your sector and size (Article 5 of the KSC Act). The threshold is {size.smallStaff} staff, or a turnover and balance sheet total both above €{size.smallTurnover} million. Figures from your wider group can count. Some entities, including telecoms operators and DNS providers, are covered at any size.',
    checklists: {
      essentialSectors: {
        title: 'Essential sectors (KSC Act, Annex 1)',
        entries: {
          energy: 'Energy',
          transport: 'Transport',
          finance: 'Banking and financial market infrastructures',
          health: 'Health',
          water: 'Drinking water supply and distribution',
          sewage: 'Waste water',
          digitalInfrastructure: 'Digital infrastructure',
          ictServices: '[[ICT]] service management',
          space: 'Space',
          publicBodies: 'Public bodies',
        },
      },
      importantSectors: {
        title: 'Important sectors (KSC Act, Annex 2)',
        entries: {
          post: 'Postal services',
          nuclear: 'Nuclear energy projects',
          waste: 'Waste management',
          chemicals: 'Manufacture, production and distribution of chemicals',
          food: 'Production, processing and distribution of food',
          manufacturing:
            'Manufacture of medical devices, electronics, electrical equipment, machinery and transport equipment',
          digitalProviders: 'Digital providers',
          research: 'Research',
          publicBodies: 'Public bodies',
        },
      },
    },
  },
  selfCheck: {
    id: 'self-check',
    label: 'Self-check',
    title: 'Does the KSC Act cover you?',
    intro:
      'A few questions show your likely status, its legal basis and your deadlines. No company name needed.',
    words: selfCheck,
  },
  services: {
    id: 'services',
    label: 'Services',
    title: 'Three stages to compliance',
    intro: 'Commission all three or just one. Training runs alongside the work on documents.',
    items: {
      complianceAudit: {
        title: 'Compliance audit',
        tag: '{duration.nis2Audit} {week|weeks}',
        text: 'We confirm your status and compare your practice with the Act. You get a report for the board with a risk assessment, the gaps and an action plan.',
      },
      documentsProcedures: {
        title: 'Documents and procedures',
        tag: '{duration.nis2Documents} {month|months}',
        text: 'We draft the security policy, risk assessment, continuity plans and supplier requirements, then test incident reporting in an exercise.',
      },
      staffTraining: {
        title: 'Staff training',
        tag: '{duration.nis2Training} {week|weeks}',
        text: 'We train management, IT and other staff separately, and document the annual training that Article 8e of the Act requires of the head of the entity.',
      },
    },
  },
  calendar: {
    id: 'deadlines',
    label: 'Timeline',
    title: 'Key deadlines',
    intro:
      'These apply to entities that met the criteria when the amendment came into force. Those that qualify later have {ksc.registrationMonths} {month|months} to apply for registration, {ksc.dutiesMonths} to comply and {ksc.firstAuditMonths} for the first audit.',
    note: legalBasis(
      `Articles 33 and 35 of the [amending Act](${acts.kscAmendment}) and Articles 7c, 15 and 16 of the [KSC Act](${acts.ksc})`,
    ),
    deadlines: {
      inForce: { date: '{ksc.inForce}', text: 'The amended KSC Act comes into force.' },
      registration: {
        date: '{ksc.registration}',
        text: "Deadline to apply for entry in Poland's register of essential and important entities.",
      },
      duties: {
        date: '{ksc.duties}',
        text: 'By this day you must comply with the KSC Act. You must also start using S46, the government system for reporting incidents and sharing information.',
      },
      firstAudit: {
        date: '{ksc.firstAudit}',
        text: 'First audit due for essential entities. Fines for ordinary infringements can be imposed after this date.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      missedRegistration: {
        question: 'We have not applied for registration. What now?',
        answer:
          'Establish your status and, if the KSC Act covers you, apply without further delay. The obligations apply whether or not you are registered. Public bodies, telecoms operators, trust service providers and critical entities are entered in the register without having to apply.',
      },
      fines: {
        question: 'What are the fines in Poland?',
        answer:
          'Up to €{ksc.essentialFine} million or {ksc.essentialShare}% of revenue, whichever is higher, for an essential entity, and up to €{ksc.importantFine} million or {ksc.importantShare}% for an important one (Article 73 of the KSC Act). An infringement that causes a serious threat carries a fine of up to PLN {ksc.seriousThreatFine} million. The head of the entity can be fined up to {ksc.managerShare}% of their pay, or {ksc.publicManagerShare}% in a public body (Article 73a).',
      },
      certificate: {
        question: 'Do we need ISO 27001 certification?',
        answer:
          'No. Article 8 of the KSC Act requires a working information security management system, not a certificate. If you already follow the standard, we reuse your documents and fill only the gaps.',
      },
      statutoryAudit: {
        question: 'Can you also carry out the statutory audit?',
        answer:
          'Not straight away. Nobody who has performed cybersecurity tasks for the entity in the past year may audit it (Article 15(2a) of the KSC Act). We will prepare you for an independent auditor.',
      },
    },
  },
  enquiry: {
    title: "Let's plan your NIS2 project",
    intro: 'Tell us your sector and headcount. We will suggest where to start.',
  },
};
