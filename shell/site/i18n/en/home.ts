import { routes } from './routes';

export const home = {
  seo: {
    title: 'Cybersecurity, NIS2, GDPR and C-UAS in Poland',
    description:
      'Security audits, NIS2, GDPR and AI Act compliance, training and counter-drone testing for companies and public bodies operating in Poland.',
    keywords: 'cybersecurity Poland, security audit, NIS2, GDPR, AI Act, C-UAS',
  },
  hero: {
    label: 'Cybersecurity and compliance in Poland',
    title: 'A good defence starts with a plan.',
    lead: 'We audit your security, help you comply with Polish and EU law and test your defences against drones. For public bodies, critical infrastructure and companies that cannot afford downtime.',
    actions: {
      arrangeCall: { label: 'Arrange a call', href: routes.contact.path },
      selfCheck: { label: 'Check whether NIS2 applies', href: `${routes.nis2.path}#self-check` },
    },
  },
  drawing: {
    description: 'A fortress with six bastions, each labelled with one of our services.',
    caption:
      "In a fortress, each bastion covers the next. We plan an organisation's defences the same way.",
  },
  regulations: {
    nis2: {
      name: 'NIS2',
      href: routes.nis2.path,
      text: "We establish whether the KSC Act, Poland's NIS2 law, covers you and prepare you for it.",
    },
    gdpr: {
      name: 'GDPR',
      href: routes.rodo.path,
      text: 'We put data, contracts and procedures in order so you can demonstrate compliance.',
    },
    aiAct: {
      name: 'AI Act',
      href: routes.aiAct.path,
      text: 'We classify your AI systems by risk and set out the obligations that follow.',
    },
  },
  audits: {
    id: 'audits',
    label: 'Audits',
    title: 'First we find out how things really stand',
    intro:
      'Every audit ends with a report that assesses the risks and puts our recommendations in order of priority.',
    link: { label: 'Audits and penetration tests', href: routes.audits.path },
    items: {
      informationSecurity: {
        title: 'Information security',
        tag: 'ISO 27001',
        text: 'Whether your controls match the risk and work as documented.',
      },
      businessContinuity: {
        title: 'Business continuity',
        tag: 'ISO 22301',
        text: 'How quickly you can restore key services after an outage or an attack.',
      },
      dataProtection: {
        title: 'Data protection',
        tag: 'GDPR',
        text: 'What data you process, on what legal basis and who has access to it.',
      },
      nis2Compliance: {
        title: 'NIS2 compliance',
        tag: 'KSC Act',
        text: "Where you fall short of your obligations as an essential or important entity under Poland's Act on the National Cybersecurity System.",
      },
      preAccreditation: {
        title: 'Pre-accreditation audit',
        text: 'A dress rehearsal for an external assessment, while there is still time to put things right.',
      },
      emergencyScenarios: {
        title: 'Emergency scenarios',
        text: 'Whether the plan holds when you lose power, communications or a key person.',
      },
    },
  },
  training: {
    id: 'training',
    label: 'Training',
    title: 'Training drawn from your day-to-day work',
    intro:
      'We run expert training at your premises or online, with separate sessions for each audience.',
    link: { label: 'Training programmes', href: routes.training.path },
    items: {
      staff: {
        title: 'For staff',
        text: 'How to protect passwords, spot a scam and report a suspicious message.',
      },
      management: {
        title: 'For management and IT',
        text: 'Legal obligations, decisions in the first hours of an incident and secure configuration.',
      },
      deepfakeDetection: {
        title: 'Deepfake detection',
        text: 'How to check that the voice on the phone and the face on the screen are real.',
      },
    },
  },
  advice: {
    id: 'advice',
    label: 'Advice and documentation',
    title: 'Documents people can use',
    intro:
      'We write them with the people who will follow them. Every procedure says who does what, and by when.',
    link: { label: 'How we work', href: routes.about.path },
    items: {
      policiesProcedures: {
        title: 'Policies and procedures',
        text: '[[ISMS]] and data protection documents, scaled to the size of your organisation.',
      },
      riskAssessments: {
        title: 'Risk assessments',
        text: 'A risk register with owners and a treatment plan, ready for approval.',
      },
      documentWorkflow: {
        title: 'Document workflow',
        text: 'Processes, roles and rules for [[EZD]], the electronic records management used by Polish public bodies.',
      },
      filePlans: {
        title: 'File plans',
        text: "A new or updated [[JRWA]], the scheme that classifies a Polish public body's files by subject and archival category.",
      },
    },
  },
  drones: {
    id: 'c-uas',
    label: 'C-UAS',
    title: 'A fence will not stop a drone',
    intro:
      'We help you choose a counter-drone ([[C-UAS]]) system, test it in the field and use it within Polish law.',
    link: { label: 'Protection against drones', href: routes.drones.path },
    items: {
      assessment: {
        title: 'Assessment',
        text: 'A site survey, radio spectrum analysis and communications testing.',
      },
      requirements: {
        title: 'Requirements',
        text: 'Technical documentation and a legal audit of what you plan to do.',
      },
      trials: { title: 'Trials', text: 'Field trials, jammer tests and performance measurement.' },
      readiness: {
        title: 'Readiness',
        text: 'A report on the results, and crisis training for your guards.',
      },
    },
  },
  contact: {
    id: 'contact',
    label: 'Contact',
    title: 'Tell us what you need to protect',
    intro: 'A few sentences will do. We will ask about the rest and propose a scope of work.',
    buttons: { write: 'Write to us', call: 'Call' },
  },
};
