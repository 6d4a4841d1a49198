import { FAQ_HEADING } from './common';

export const contact = {
  seo: {
    title: 'Contact us',
    description:
      'Call or write to us about audits, NIS2, the GDPR, the AI Act, training or C-UAS. We reply within {response.answer} {hour|hours} and meet in Warsaw or online.',
    keywords: 'contact, cybersecurity consultation, audit quote, Warsaw',
  },
  hero: {
    label: 'Contact',
    title: "Let's talk",
    lead: 'Describe what you need in a few sentences, or call us, and we will suggest where to start. We speak English and Polish.',
  },
  channels: {
    phone: 'Phone',
    email: 'Email',
    address: 'Address',
    weekendHours: 'Weekends by appointment',
    urgentMail: 'We answer urgent emails within {firm.urgentMailHours} {hour|hours}',
  },
  form: {
    title: 'Write to us',
    intro:
      'Do not include passwords or details of vulnerabilities. We will agree a secure way to share them.',
  },
  promises: {
    id: 'response-times',
    label: 'Response times',
    title: 'When you will hear from us',
  },
  meetings: {
    id: 'meetings',
    label: 'Meetings',
    title: 'Meet us wherever suits you',
    items: {
      online: {
        title: 'Online',
        text: 'A video call on a platform your organisation allows. Half an hour is usually enough.',
      },
      premises: {
        title: 'At your premises',
        text: 'We come to you when we need to see a site or talk to several departments. We work throughout Poland.',
      },
      warsawOffice: {
        title: 'At our Warsaw office',
        text: 'You are welcome to visit by appointment.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      firstMessage: {
        question: 'What should our first message say?',
        answer:
          'What your organisation does, roughly how many people it employs and what you need. If you face a deadline, such as an inspection or a tender, mention it straight away.',
      },
      price: {
        question: 'What does the price depend on?',
        answer:
          'The scope of work, the number of sites and systems, and the state of your documentation. After we talk, you get a written proposal with a price and a schedule. An enquiry commits you to nothing.',
      },
      confidentiality: {
        question: 'Can we sign a non-disclosure agreement first?',
        answer:
          'Yes. We can sign one, on your own template if you prefer, before you tell us anything about your systems.',
      },
      outsideWarsaw: {
        question: 'Do you work outside Warsaw?',
        answer:
          'Yes, throughout Poland and with clients abroad. We conduct interviews and review documents remotely, and travel for site surveys and field trials.',
      },
    },
  },
};
