import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';

export const aiAct = {
  seo: {
    title: 'EU AI Act compliance in Poland',
    description:
      'Risk classification of AI systems, quality management, technical documentation and training. Current AI Act deadlines after the {ai.postponedIn} amendments.',
    keywords: 'AI Act Poland, Artificial Intelligence Act, high-risk AI systems, AI compliance',
  },
  hero: {
    label: 'AI Act compliance',
    title: 'We work out what the AI Act requires of you',
    lead: 'The same model can proofread letters or rank job applicants. Your obligations depend on how you use it, so we establish the risk class first, then prepare the documentation.',
    actions: {
      ask: { label: 'Ask about a risk assessment', href: TO_FORM },
      seeDeadlines: { label: 'See the deadlines', href: '#deadlines' },
    },
  },
  drawing: {
    description:
      'A pyramid of four risk classes. From the top: unacceptable, high, limited and minimal.',
    caption:
      'Four risk classes. The riskier the use, the greater the obligations.' /** From the top down. */,
    tiers: {
      unacceptable: { name: 'Unacceptable', note: 'banned' },
      high: { name: 'High', note: 'strict rules' },
      limited: { name: 'Limited', note: 'transparency' },
      minimal: { name: 'Minimal', note: 'general rules' },
    },
  },
  keyFacts: {
    audience: 'Providers of AI systems, and the organisations that use them (deployers).',
    outcome:
      'A register of systems by risk class, a compliance plan and the required documentation.',
    duration:
      'Usually {duration.aiClassification} {week|weeks} for classification and {duration.aiHighRisk} {month|months} to make a high-risk system compliant.',
  },
  riskClasses: {
    id: 'risk-classes',
    label: 'Classification',
    title: 'Four risk classes',
    intro:
      'The AI Act looks at what a system is used for, not the technology behind it. In Poland, compliance is supervised by the Commission for the Development and Security of Artificial Intelligence. Articles and annexes cited here are those of the EU regulation.',
    note: legalBasis(
      `[Regulation (EU) 2024/1689](${acts.aiAct.en}) and Poland's [Act of {ai.polishAct} on Artificial Intelligence Systems](${acts.aiSystems}) (Journal of Laws 2026, item 1003)`,
    ),
    table: {
      head: {
        class: 'Class',
        examples: 'Examples',
        consequence: 'Consequence',
      },
      rows: {
        unacceptableRisk: {
          class: 'Unacceptable risk',
          examples:
            'Harmful manipulation, social scoring, emotion recognition at work or in education.',
          consequence:
            'These practices are prohibited: such systems must not be offered or used (Article 5).',
        },
        highRisk: {
          class: 'High risk',
          examples: 'Recruitment, credit scoring, biometrics, education, critical infrastructure.',
          consequence:
            'The system must meet the requirements below (Article 6, Annexes I and III).',
        },
        limitedRisk: {
          class: 'Limited risk',
          examples: 'Virtual assistants and text, image and voice generators.',
          consequence:
            'Tell people they are interacting with AI and mark synthetic content (Article 50).',
        },
        minimalRisk: {
          class: 'Minimal risk',
          examples: 'Spam filters, inventory forecasts, spellcheckers.',
          consequence: 'No additional obligations.',
        },
      },
    },
  },
  services: {
    id: 'services',
    label: 'Services',
    title: 'How we help',
    intro: 'We start by listing your tools, including those staff have adopted on their own.',
    items: {
      riskAssessment: {
        title: 'Risk assessment',
        text: 'For each system, we establish the risk class and your role: provider or deployer. You get a register with our reasoning.',
      },
      qualityManagement: {
        title: 'Quality management system',
        text: 'We draw up the design, testing and change procedures that Article 17 requires of providers of high-risk AI systems.',
      },
      technicalDocumentation: {
        title: 'Technical documentation',
        text: "With your engineers, we describe the system's intended purpose, data, test results and known limitations.",
      },
      training: {
        title: 'Training',
        text: "We build your staff's AI literacy (Article 4): what they may enter into a tool and how to check its answers.",
      },
    },
  },
  calendar: {
    id: 'deadlines',
    label: 'Timeline',
    title: 'Key dates',
    intro:
      'In July {ai.postponedIn} the EU postponed the deadlines for high-risk AI systems. Older guides still give the superseded dates.',
    note: legalBasis(
      `Articles 111 and 113 of the [AI Act](${acts.aiAct.en}), as amended by [Regulation (EU) 2026/1744](${acts.aiOmnibus.en})`,
    ),
    deadlines: {
      prohibitions: {
        date: '{ai.prohibitions}',
        text: 'The Article 5 prohibitions and the rules on AI literacy.',
      },
      generalModels: {
        date: '{ai.generalModels}',
        text: 'Obligations for providers of general-purpose AI models, and the rules on governance and penalties.',
      },
      application: {
        date: '{ai.application}',
        text: 'Most of the AI Act applies, including the transparency obligations.',
      },
      newProhibitions: {
        date: '{ai.newProhibitions}',
        text: 'Two new Article 5 prohibitions. Older generative AI systems must also mark their output.',
      },
      olderModels: {
        date: '{ai.olderModels}',
        text: 'General-purpose AI models placed on the market before {ai.generalModels} must comply.',
      },
      highRiskUses: {
        date: '{ai.highRiskUses}',
        text: 'Requirements for the high-risk AI systems in Annex III.',
      },
      highRiskProducts: {
        date: '{ai.highRiskProducts}',
        text: 'Requirements for high-risk AI in products covered by Annex I.',
      },
    },
  },
  requirements: {
    id: 'requirements',
    label: 'High risk',
    title: 'Requirements for high-risk AI systems',
    intro: 'We have grouped the seven requirements in Articles 9-15 under five headings.',
    items: {
      riskManagement: {
        title: 'Risk management',
        tag: 'Article 9',
        text: "Identifying and reducing risks throughout the system's lifecycle.",
      },
      dataQuality: {
        title: 'Data and data governance',
        tag: 'Article 10',
        text: 'Representative data sets, checked for errors and bias.',
      },
      documentationRecord: {
        title: 'Documentation and record-keeping',
        tag: 'Articles 11-12',
        text: 'A technical description, and logs that let you trace what the system did.',
      },
      transparencyHuman: {
        title: 'Transparency and human oversight',
        tag: 'Articles 13-14',
        text: 'Clear instructions for use, and a person who can stop the system.',
      },
      accuracyRobustness: {
        title: 'Accuracy, robustness and cybersecurity',
        tag: 'Article 15',
        text: 'Measured performance, resilience to errors and protection against attack.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      readyMadeTools: {
        question: 'We only use off-the-shelf tools. Does the AI Act apply to us?',
        answer:
          "Yes, as a deployer. You must observe the Article 5 prohibitions and support your staff's AI literacy. Some uses also trigger transparency obligations or the high-risk rules. Even so, you have far fewer obligations than a provider.",
      },
      fines: {
        question: 'What are the fines?',
        answer:
          'Up to €{ai.prohibitedFine} million or {ai.prohibitedShare}% of turnover for prohibited practices, up to €{ai.dutiesFine} million or {ai.dutiesShare}% for breaching operator or transparency obligations, and up to €{ai.falseInformationFine} million or {ai.falseInformationShare}% for supplying incorrect information (Article 99 of the AI Act). In each case the ceiling is the higher of the two figures; for small and medium-sized enterprises, it is the lower.',
      },
      waiting: {
        question: 'The deadlines have moved. Can we wait?',
        answer:
          'The postponement concerns high-risk AI systems. The existing prohibitions and transparency obligations already apply. It is also easier to document data sources and test results while you build a system than afterwards.',
      },
      gdpr: {
        question: 'Does the AI Act replace the GDPR?',
        answer:
          'No. If a system processes personal data, both apply. We then run the AI risk assessment and the data protection impact assessment together, so you answer each question once.',
      },
    },
  },
  enquiry: {
    title: "Let's classify your systems",
    intro: 'Tell us what you use AI for, and whether you build systems or buy them.',
  },
};
