import { routes, TO_FORM } from './routes';

export const about = {
  seo: {
    title: 'About us',
    description:
      'A Warsaw consultancy founded in {firm.founded}. Audits, expert training, documentation and counter-drone testing for public bodies and businesses.',
    keywords: 'consultancy, cybersecurity Warsaw, audits, training, C-UAS',
  },
  hero: {
    label: 'About us',
    title: 'Law and technology under one roof',
    lead: 'We are a small consultancy based in Warsaw. Since {firm.founded} we have helped protect information, systems and sites. We work in Poland and abroad, in Polish and English.',
    actions: {
      write: { label: 'Write to us', href: TO_FORM },
    },
  },
  drawing: {
    description:
      'A cross-section of a rampart with four lines of defence: law, procedures, technology and people.',
    caption:
      'A rampart in cross-section. No line of defence is enough on its own, so we work on all four.' /** From the outside in. */,
    layers: {
      law: { name: 'Law', note: 'sets the bar' },
      procedures: { name: 'Procedures', note: 'buy time' },
      technology: { name: 'Technology', note: 'stops attacks' },
      people: { name: 'People', note: 'decide' },
    },
  },
  principles: {
    id: 'principles',
    label: 'Principles',
    title: 'How we work',
    intro: 'We are a team of {firm.staff}, so you talk directly to the people who do the work.',
    items: {
      evidence: {
        title: 'We check rather than assume',
        text: 'We check procedures against practice and data sheets against measurements. Every conclusion in a report is backed by evidence.',
      },
      speakPlainly: {
        title: 'We speak plainly',
        text: 'We separate what the law requires from what we recommend. If a rule does not apply to you, we say so at the start.',
      },
      knowledge: {
        title: 'We pass on what we know',
        text: 'When a project ends, your team can maintain and update what we built together.',
      },
    },
  },
  practice: {
    id: 'what-we-do',
    label: 'Specialisms',
    title: 'What we do',
    intro: `We bring the same skills to compliance with [NIS2](${routes.nis2.path}), the [GDPR](${routes.rodo.path}) and the [AI Act](${routes.aiAct.path}).`,
    items: {
      audits: {
        title: 'Audits',
        text: `We audit information security (ISO 27001), business continuity (ISO 22301), data protection and compliance with Poland's NIS2 law, the Act on the National Cybersecurity System (the [[KSC]] Act). We also run pre-accreditation audits and test emergency scenarios. [Every audit](${routes.audits.path}) ends with a report that assesses the risks and makes recommendations.`,
      },
      expertTraining: {
        title: 'Expert training',
        text: `We teach staff, IT teams and management using examples from their own work. We also run a separate [deepfake detection course](${routes.training.path}#deepfake).`,
      },
      adviceDocumentation: {
        title: 'Advice and documentation',
        text: 'We write policies, procedures and risk assessments. We help Polish public bodies move to electronic records management ([[EZD]]) and put their subject-based file plans ([[JRWA]]) in order.',
      },
      cUas: {
        title: 'C-UAS',
        text: `We prepare sites for [protection against drones](${routes.drones.path}), from the site survey and radio spectrum analysis to technical documentation, a legal audit and crisis training.`,
      },
      performanceTesting: {
        title: 'Performance testing',
        text: 'We measure in the field how well [[C-UAS]] systems detect, track and identify drones, and write up the results so the test can be repeated.',
      },
    },
  },
  clients: {
    id: 'clients',
    label: 'Clients',
    title: 'Who our services are for',
    intro: 'Above all, organisations that must keep running because others depend on them.',
    items: {
      publicAdministration: {
        title: 'Public administration',
        text: 'Government offices, local authorities and the bodies they run.',
      },
      criticalInfrastructure: {
        title: 'Critical infrastructure',
        text: 'Water, transport and communications operators.',
      },
      industryEnergy: {
        title: 'Industry and energy',
        text: 'Manufacturers, energy producers and distributors.',
      },
      companies: {
        title: 'IT companies',
        text: 'Software developers and digital service providers.',
      },
      financialSector: {
        title: 'Financial sector',
        text: 'Banks, insurers and payment institutions.',
      },
      individuals: {
        title: 'Individuals',
        text: 'Advice and training on protecting your data and your likeness.',
      },
    },
  },
  enquiry: {
    title: 'Introduce yourself',
    intro: 'Tell us in a few sentences about your organisation and what you need help with.',
  },
};
