// The words around every page, and those of the sections that pages share.

export const shell = {
  country: 'Poland',
  tagline: 'Cybersecurity · Compliance · Counter-drone protection',
  phoneHours: 'Monday–Friday, {firm.phoneHours} Warsaw time',
  services: 'Services',
  header: {
    skip: 'Skip to content',
    menu: 'Menu',
    navigation: 'Main navigation',
    breadcrumb: 'Breadcrumb',
    call: 'Call us',
    action: 'Arrange a call',
  },
  theme: {
    toggle: 'Dark theme',
    notKeptTitle: 'Theme changed for this visit',
    notKeptText:
      'It will not be remembered unless you allow functional cookies in the cookie settings.',
  },
  footer: {
    about: 'Cybersecurity, [[NIS2]] compliance and protection against drones in Poland.',
    firm: 'Company',
    legal: 'Legal',
    contact: 'Contact',
    cookieSettings: 'Cookie settings',
    settingsUnavailable: 'The settings have not loaded yet. If this goes on, reload the page.',
  },
  keyFacts: {
    audience: 'Who it is for',
    outcome: 'What you get',
    duration: 'How long it takes',
  },
  nextStep: 'Next step',
  nextDeadline: 'Next deadline for',
  toForm: 'Write to us',
  responsePromises: {
    confirmation: {
      title: 'within {response.confirmation} {hour|hours}',
      text: 'We confirm that your message has arrived',
    },
    answer: {
      title: 'within {response.answer} {hour|hours}',
      text: 'A consultant replies in detail',
    },
    meeting: { title: 'within {response.meeting} {hour|hours}', text: 'We propose a time to meet' },
  },
};
