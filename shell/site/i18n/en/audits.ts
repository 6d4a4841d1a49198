import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';

export const audits = {
  seo: {
    title: 'IT security audits and penetration tests',
    description:
      'Infrastructure and web application audits, penetration tests, code review and compliance assessment in Poland. Reports with evidence and a remediation plan.',
    keywords:
      'IT security audit Poland, penetration testing, vulnerability assessment, ISO 27001, OWASP',
  },
  hero: {
    label: 'IT security audits',
    title: 'We find the gaps and show you how to close them',
    lead: 'We examine networks, applications and procedures. Every finding in our report comes with evidence and a severity rating, so you know what to fix first.',
    actions: {
      ask: { label: 'Ask about an audit', href: TO_FORM },
      seeMethod: { label: 'See our method', href: '#method' },
    },
  },
  drawing: {
    description:
      'A matrix of likelihood and impact. Once fixed, three audit findings move from high-risk to low-risk squares.',
    caption:
      'A sample risk matrix. Solid circles are audit findings; hollow ones show the risk after remediation.',
    likelihood: { name: 'likelihood', low: 'low', high: 'high' },
    impact: { name: 'impact', low: 'low', high: 'high' },
  },
  keyFacts: {
    audience:
      'Organisations facing a system launch, certification or inspection, or recovering from an incident.',
    outcome:
      'A report with risk ratings and recommendations, a board summary and a retest of your fixes.',
    duration: 'Usually {duration.audit} {week|weeks} from agreed scope to report.',
  },
  types: {
    id: 'types',
    label: 'Types of audit',
    title: 'Choose an audit by the question it answers',
    intro:
      "You can combine them. If this is your first audit, we suggest starting with infrastructure. Two Polish laws appear below: the Act on the National Cybersecurity System (the KSC Act), which transposes NIS2, and the National Interoperability Framework (KRI) regulation, which governs public bodies' IT.",
    table: {
      head: {
        audit: 'Audit',
        question: 'Question',
        scope: 'Scope',
      },
      rows: {
        infrastructureAudit: {
          audit: 'Infrastructure audit',
          question: 'Are our systems configured securely?',
          scope: 'Network, servers, cloud, privileged accounts and backups.',
        },
        webApplication: {
          audit: 'Web application audit',
          question: "Can one user see another's data?",
          scope: 'Authentication, permissions, APIs and business logic.',
        },
        penetrationTest: {
          audit: 'Penetration test',
          question: 'How far would a determined attacker get?',
          scope: 'A controlled attack from the internet or your internal network.',
        },
        complianceAudit: {
          audit: 'Compliance audit',
          question: 'Would we pass an inspection or certification?',
          scope:
            'Documents and practice, checked against ISO 27001, ISO 22301, the [[KSC]] Act, the [[KRI]] regulation or the GDPR.',
        },
      },
    },
  },
  services: {
    id: 'services',
    label: 'Services',
    title: 'Four ways to test',
    intro: 'Automated tools speed up the work, but an auditor decides what goes into the report.',
    items: {
      vulnerabilityAssessment: {
        title: 'Vulnerability assessment',
        text: 'We scan for known vulnerabilities and misconfigurations, then verify the results by hand so your team does not chase false positives.',
      },
      penetrationTesting: {
        title: 'Penetration testing',
        text: 'We chain weaknesses into an attack path and show where it leads. We work only with written authorisation and within agreed limits.',
      },
      securityCode: {
        title: 'Security code review',
        text: 'We read the code that handles authentication, permissions and data, pinpoint flaws and propose fixes.',
      },
      complianceAssessment: {
        title: 'Compliance assessment',
        text: 'We match each requirement of a standard or law to evidence that you meet it. The gaps become a prioritised task list.',
      },
    },
  },
  method: {
    id: 'method',
    label: 'Method',
    title: 'An audit in six steps',
    intro: 'If we find a critical vulnerability, we tell you at once.',
    items: {
      scopeRules: {
        title: 'Scope and rules',
        text: 'We agree objectives, exclusions, testing hours and contacts.',
      },
      reconnaissance: {
        title: 'Reconnaissance',
        text: 'We gather information on your systems, read the documentation and interview administrators.',
      },
      vulnerabilityAnalysis: {
        title: 'Vulnerability analysis',
        text: 'We look for weak points and select the likeliest attack scenarios.',
      },
      verification: {
        title: 'Verification',
        text: 'Under controlled conditions, we confirm which flaws can be exploited and to what effect.',
      },
      report: {
        title: 'Report',
        text: 'We write up the risks and recommendations, then discuss them with your board and IT team.',
      },
      retest: { title: 'Retest', text: 'We check that your fixes work and update the report.' },
    },
  },
  standards: {
    id: 'standards',
    label: 'Standards',
    title: 'What we test against',
    intro: 'We use recognised standards and methods, so another auditor can check our results.',
    note: legalBasis(
      `§ 19 of the [KRI regulation](${acts.kri}) of {law.kri} (Journal of Laws 2024, item 773)`,
    ),
    table: {
      head: {
        standard: 'Standard',
        used: 'Used for',
      },
      rows: {
        iso27001: {
          standard: 'ISO/IEC 27001:2022',
          used: 'Information security management',
        },
        iso22301: {
          standard: 'ISO 22301:2019',
          used: 'Business continuity management',
        },
        owaspAsvs: {
          standard: 'OWASP [[ASVS]] and WSTG',
          used: 'Application security requirements and test scenarios',
        },
        ptesNist: {
          standard: 'PTES and NIST SP 800-115',
          used: 'Planning and running technical tests',
        },
        kriRegulation: {
          standard: 'KRI regulation',
          used: 'The annual security audit in Polish public bodies',
        },
      },
    },
  },
  benefits: {
    id: 'benefits',
    label: 'Benefits',
    title: 'What an audit changes',
    items: {
      priorities: {
        title: 'You know where to start',
        text: 'Your budget goes first to the greatest risk, not to whatever is easiest to buy.',
      },
      dueDiligence: {
        title: 'You can show due diligence',
        text: 'The report and retest results are evidence for a customer, insurer or supervisory authority.',
      },
      teamLearns: {
        title: 'Your team learns from mistakes',
        text: 'Administrators and developers see what caused each flaw, which helps them avoid it next time.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      disruption: {
        question: 'Could testing disrupt our systems?',
        answer:
          'The risk cannot be ruled out, but it can be limited. We run anything that could cause an outage in a test environment or maintenance window, and a person you nominate can stop the work at any time.',
      },
      testOrScan: {
        question: 'How does a penetration test differ from a vulnerability scan?',
        answer:
          'A scanner checks systems against a database of known vulnerabilities. A tester works out how to exploit them and finds flaws that scanners miss, for example in permissions or a payment flow.',
      },
      frequency: {
        question: 'How often should we repeat an audit?',
        answer:
          'We recommend once a year and after every major change. In Poland, bodies covered by the KRI regulation must be audited at least annually, and essential entities at least every {ksc.auditYears} {year|years} (Article 15 of the KSC Act).',
      },
      certificate: {
        question: 'Do we get a certificate?',
        answer:
          'No. ISO certificates come from certification bodies. Our audit shows what to fix before they visit.',
      },
    },
  },
  enquiry: {
    title: "Let's scope your audit",
    intro:
      'Tell us what to examine and when you need the report. Do not include passwords or system addresses.',
  },
};
