import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';

export const training = {
  seo: {
    title: 'Cybersecurity training in Poland',
    description:
      'Training for staff, IT teams and boards, and a deepfake detection course. On site, online or hybrid, built on examples from your own organisation.',
    keywords: 'cybersecurity training Poland, deepfake, phishing, NIS2 training, GDPR training',
  },
  hero: {
    label: 'Training',
    title: 'A team that is hard to fool',
    lead: 'We teach staff, IT teams and management to spot fraud and attacks. They practise on examples from their own work, so that checking and reporting become a habit.',
    actions: {
      ask: { label: 'Ask about training', href: TO_FORM },
      deepfakeDetection: { label: 'Deepfake detection course', href: '#deepfake' },
    },
  },
  drawing: {
    description:
      'After a single session, vigilance soon drops. With quarterly refreshers, it rises and stays high all year.',
    caption:
      'Outline of a year-long programme. Short refreshers reinforce what would soon fade after one session.' /** One a quarter. */,
    sessions: {
      training: { name: 'training', note: 'Q1' },
      drill: { name: 'drill', note: 'Q2' },
      webinar: { name: 'webinar', note: 'Q3' },
      exercise: { name: 'exercise', note: 'Q4' },
    },
    axis: 'team vigilance',
    withoutRefreshers: 'no refreshers',
  },
  keyFacts: {
    audience: 'Office staff, IT teams, management and compliance officers.',
    outcome:
      'A programme tailored to each role, materials, attendance certificates and a report on the results.',
    duration:
      'From a one-hour webinar to a three-day workshop. Preparation usually takes {duration.trainingPreparation} {week|weeks}.',
  },
  programmes: {
    id: 'programmes',
    label: 'Programmes',
    title: 'Four programmes for different roles',
    intro:
      'Finance, IT and the board face different threats, so each group has its own programme. In Poland, NIS2 training obligations come from the Act on the National Cybersecurity System (the [[KSC]] Act).',
    note: legalBasis(
      `Article 8e of the [KSC Act](${acts.ksc}) (annual training for the head of the entity) and Article 4 of the [EU AI Act](${acts.aiAct.en})`,
    ),
    table: {
      head: {
        programme: 'Programme',
        audience: 'Audience',
        topics: 'Topics',
        length: 'Length',
      },
      rows: {
        securityAwareness: {
          programme: 'Security awareness',
          audience: 'All staff',
          topics:
            'Phishing, passwords and two-factor authentication, remote working, reporting incidents.',
          length: '{duration.awarenessCourse} {hour|hours}',
        },
        technicalTraining: {
          programme: 'Technical training',
          audience: 'Administrators and developers',
          topics:
            'Secure configuration, log analysis, common application flaws, restoring from backup.',
          length: '{duration.technicalCourse} {day|days}',
        },
        regulatoryCompliance: {
          programme: 'Regulatory compliance',
          audience: 'Management, lawyers, the [[DPO]]',
          topics: 'Obligations and liability under [[NIS2]], the GDPR and the AI Act.',
          length: '{duration.complianceCourse} {day|days}',
        },
        specialistTraining: {
          programme: 'Specialist training',
          audience: 'Crisis teams and security guards',
          topics: 'Tabletop exercises, communication during an incident, handling drone incidents.',
          length: '{duration.specialistCourse} {day|days}',
        },
      },
    },
  },
  deepfake: {
    id: 'deepfake',
    label: 'Special course',
    title: 'Deepfake detection: is that really the CEO?',
    intro:
      'Public recordings are now enough to fake a voice and a face. This one-day course prepares finance teams, executive assistants and press offices for this kind of fraud.',
    items: {
      recognise: {
        title: 'Recognise',
        text: 'We compare real and generated recordings, showing what gives a fake away and when eyes, ears and automated detectors fail.',
      },
      verify: {
        title: 'Verify',
        text: 'We practise checks that work even against a perfect fake: calling back on a known number and having a second person approve a payment.',
      },
      respond: {
        title: 'Respond',
        text: 'We draw up a short procedure: how to preserve the recording, who to notify and how to correct a false statement.',
      },
    },
    voiceSample: {
      label: 'synthetic voice',
      description: 'Diagram of a recording with an AI-generated passage spliced in.',
    },
  },
  formats: {
    id: 'formats',
    label: 'Formats',
    title: 'In person or online',
    intro: 'We match the format to your goal, the number of participants and their working hours.',
    items: {
      site: {
        title: 'On site',
        text: 'A workshop at your premises. Best for team exercises and confidential discussions.',
      },
      online: {
        title: 'Online',
        text: 'Live classes for a small group, split into shorter sessions with tasks.',
      },
      hybrid: {
        title: 'Hybrid',
        text: 'Theory online, practice on site. Suits organisations with several branches.',
      },
      webinars: {
        title: 'Webinars',
        text: 'An hour on one topic for all staff, with time for questions.',
      },
    },
  },
  steps: {
    id: 'steps',
    label: 'Process',
    title: 'Training in five steps',
    items: {
      assess: {
        title: 'Assess',
        text: 'We discuss past incidents and check knowledge with a short test.',
      },
      design: {
        title: 'Design',
        text: 'We choose topics and write scenarios based on your procedures.',
      },
      teach: {
        title: 'Teach',
        text: 'We run the training, with most of the time spent on exercises.',
      },
      measure: { title: 'Measure', text: 'We repeat the test and report the aggregate results.' },
      reinforce: {
        title: 'Reinforce',
        text: 'We plan refreshers and simulations for the months ahead.',
      },
    },
  },
  benefits: {
    id: 'benefits',
    label: 'Benefits',
    title: 'Why train your staff',
    intro:
      'Trained staff are fooled less often and report their mistakes sooner, which gives IT more time to respond.',
    note: 'Indicative figures. We measure the effect in your organisation with a test before and after the training.',
    items: {
      humanError: {
        title: '{claims.humanError}',
        text: 'of successful attacks stem from human error',
      },
      returnOnInvestment: {
        title: '{claims.returnOnInvestment}',
        text: 'average return on investment in training',
      },
      riskCut: { title: '{claims.riskCut}', text: 'lower risk once a team is trained' },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      mandatory: {
        question: 'Is cybersecurity training mandatory in Poland?',
        answer:
          'The head of an essential or important entity (in NIS2 terms, its management body) must complete documented training every calendar year under Article 8e of the KSC Act. Article 21(2) of the NIS2 Directive also lists staff training among the minimum cybersecurity risk-management measures.',
      },
      groupSize: {
        question: 'How large can a group be?',
        answer:
          'Workshops work best with no more than a dozen or so people, so everyone has time for the exercises. We split larger teams into groups or start with a joint webinar.',
      },
      certificates: {
        question: 'Do participants get certificates?',
        answer:
          'Yes, each with their name, the date and the topics covered. Your organisation also receives the programme and attendance list to show at an audit or inspection.',
      },
      simulations: {
        question: 'Will a simulated attack put staff off?',
        answer:
          'Not if the aim is to learn rather than to blame. We agree the rules with management beforehand and report results in aggregate. What counts most is how many people report the attack, not how many fall for it.',
      },
    },
  },
  enquiry: {
    title: "Let's plan your team's training",
    intro:
      'Tell us who needs training, how many of them there are and what dates you have in mind.',
  },
};
