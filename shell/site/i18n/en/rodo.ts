import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';

export const rodo = {
  seo: {
    title: 'GDPR audits and compliance in Poland',
    description:
      "GDPR audits, documentation, DPIAs and training. Five steps to compliance you can demonstrate to customers and to UODO, Poland's supervisory authority.",
    keywords: 'GDPR Poland, RODO, GDPR audit, DPIA, UODO, personal data protection',
  },
  hero: {
    label: 'Personal data protection',
    title: 'GDPR compliance that works beyond the paperwork',
    lead: 'We put your records, contracts and procedures in order. When a customer or the regulator asks how you comply with the [[GDPR]] (RODO in Poland), you have the evidence to hand.',
    actions: {
      ask: { label: 'Ask about a GDPR audit', href: TO_FORM },
      seeSteps: { label: 'See the five steps', href: '#steps' },
    },
  },
  drawing: {
    description:
      'The controller informs the data subject, has a contract with the processor and notifies UODO of breaches within {gdpr.breachHours} {hour|hours}.',
    caption:
      "Three relationships a controller must be able to document. UODO, the Personal Data Protection Office, is Poland's supervisory authority.",
    subject: 'Data subject',
    controller: 'Controller',
    processor: 'Processor',
    authority: 'UODO',
    fromSubject: { name: 'requests', note: 'Art. 15-22' },
    toSubject: { name: 'notice', note: 'Art. 13-14' },
    toProcessor: { name: 'contract', note: 'Art. 28' },
    toAuthority: { name: '{gdpr.breachHours} {hour|hours}', note: 'Art. 33' },
  },
  keyFacts: {
    audience:
      'Any company or institution that processes data on customers, employees or local residents.',
    outcome: 'An audit report, records, privacy notices, contracts and a breach procedure.',
    duration:
      'Usually {duration.gdprAudit} {week|weeks} for an audit and {duration.gdpr} {month|months} for full implementation.',
  },
  rules: {
    id: 'rights-and-obligations',
    label: 'The law',
    title: 'What the GDPR requires in practice',
    intro:
      "You must answer a data subject's request without undue delay, and within one month (Article 12(3) GDPR). You can do that only if you know where their data is.",
    note: legalBasis(`[Regulation (EU) 2016/679](${acts.gdpr.en})`),
    checklists: {
      rights: {
        title: 'Rights of data subjects',
        entries: {
          information: '**Information** on who processes their data and why (Articles 13-14)',
          access: '**Access** to the data, and a copy (Article 15)',
          rectification: '**Rectification** of inaccurate data (Article 16)',
          erasure: '**Erasure**, or the right to be forgotten (Article 17)',
          restriction: '**Restriction** of processing (Article 18)',
          dataPortability: '**Data portability** to another controller (Article 20)',
          objection: '**Objection** to processing (Article 21)',
          protection: '**Protection** from solely automated decisions (Article 22)',
        },
      },
      duties: {
        title: 'Obligations of controllers',
        entries: {
          legalBasis: '**A legal basis** for every purpose (Articles 5-6)',
          dataProtection: '**Data protection** by design (Article 25)',
          contracts: '**Contracts** with processors (Article 28)',
          records: '**Records** of processing activities (Article 30)',
          security: '**Security** appropriate to the risk (Article 32)',
          breachNotification:
            '**Breach notification** to the supervisory authority, in Poland [[UODO]], within {gdpr.breachHours} {hour|hours} (Article 33)',
          impactAssessment: '**An impact assessment** where the risk is high (Article 35)',
          designation: '**Designation** of a [[DPO]] where Article 37 requires one',
        },
      },
    },
  },
  services: {
    id: 'services',
    label: 'Services',
    title: 'How we help',
    intro:
      'Commission a full implementation or a single service. If you have a data protection officer, we work with them and keep what already works.',
    items: {
      gdprAudit: {
        title: 'GDPR audit',
        text: 'We follow your data from collection to backup. The report lists each shortcoming, how serious it is and how to fix it.',
      },
      documentation: {
        title: 'Documentation',
        text: 'We draft your data protection policy, records, privacy notices, staff authorisations and processor contracts. They describe your own processes, not those in a template.',
      },
      impactAssessment: {
        title: 'Impact assessment',
        text: 'We carry out a [[DPIA]] before you introduce monitoring, profiling or a new system. The result is a list of safeguards and a documented decision.',
      },
      training: {
        title: 'Training',
        text: 'We train HR, sales and customer service teams on everyday cases: a misdirected email, a lost laptop, an erasure request.',
      },
    },
  },
  fines: {
    id: 'fines',
    label: 'Fines',
    title: 'Two tiers of fines',
    intro:
      "The ceiling is a fixed sum or a share of the preceding year's worldwide turnover, whichever is higher. Polish law caps fines for most public bodies at PLN {gdpr.publicBodyFine}.",
    note: legalBasis(
      `Article 83 [GDPR](${acts.gdpr.en}) and Article 102 of Poland's [Personal Data Protection Act](${acts.dataProtection})`,
    ),
    tiers: {
      lower: {
        millionEuro: '{gdpr.lowerFine}',
        amount: 'up to €{gdpr.lowerFine} million',
        share: 'or {gdpr.lowerShare}% of turnover',
        text: 'For organisational failings: weak security, an unreported breach or a missing record, processor contract or impact assessment.',
      },
      upper: {
        millionEuro: '{gdpr.upperFine}',
        amount: 'up to €{gdpr.upperFine} million',
        share: 'or {gdpr.upperShare}% of turnover',
        text: "For infringing the basic principles, the conditions for consent or data subjects' rights; transferring data unlawfully to a third country; or ignoring a supervisory authority's order.",
      },
    },
  },
  steps: {
    id: 'steps',
    label: 'Process',
    title: 'Compliance in five steps',
    intro: 'All we need is a coordinator on your side and one interview with each department.',
    items: {
      dataMapping: {
        title: 'Data mapping',
        text: 'We list what data you collect, where you keep it and who receives it.',
      },
      riskAssessment: {
        title: 'Risk assessment',
        text: 'We assess your legal bases and the risks to data subjects.',
      },
      documents: {
        title: 'Documents',
        text: 'We write procedures and agree them with the people who will use them.',
      },
      changesTraining: {
        title: 'Changes and training',
        text: 'We help set access rights and retention periods, and train your team.',
      },
      review: {
        title: 'Review',
        text: 'We test the result with a mock request and a mock breach.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      breaches: {
        question: 'Must we notify UODO of every breach?',
        answer:
          "No. You need not notify a personal data breach that is unlikely to result in a risk to people's rights and freedoms. Otherwise you have {gdpr.breachHours} {hour|hours} from becoming aware of it (Article 33 GDPR), and if the risk is high you must also tell the data subjects (Article 34). Every breach must be recorded internally.",
      },
      smallBusiness: {
        question: 'Does the GDPR apply to a small company?',
        answer:
          "Yes. One employee or a customer list is enough. But safeguards should match the risk, so a small company's documentation can be short.",
      },
      consent: {
        question: 'Do we need consent for all processing?',
        answer:
          'No. Consent is only one of the legal bases in Article 6 GDPR. A contract, a legal obligation or legitimate interests often fit better. Consent can be withdrawn at any time, so do not collect it just in case.',
      },
      oldDocuments: {
        question: 'Our documents date from {gdpr.since}. Will they do?',
        answer:
          'Only if your systems, suppliers and ways of working have not changed since. An audit will show what to keep and what to rewrite.',
      },
    },
  },
  enquiry: {
    title: "Let's check how you protect data",
    intro: 'Tell us whose data you process and when your documents were last updated.',
  },
};
