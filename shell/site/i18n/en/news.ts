// The words around the notes, which the owner writes.

export const news = {
  seo: {
    title: 'News',
    description:
      'Changes in the law, commentary and events on cybersecurity, NIS2, the GDPR, the AI Act and protection against drones in Poland.',
    keywords: 'news, cybersecurity, NIS2, GDPR, AI Act, C-UAS',
  },
  hero: {
    label: 'News',
    title: 'What is changing and what it means',
    lead: 'We write about the law, new threats and the events where you can meet us.',
  },
  latest: { label: 'News', title: 'Recently published' },
  invitation: {
    title: 'Have a question about this?',
    intro: 'Describe your situation in a few sentences. We will tell you where to start.',
  },
  captions: {
    all: 'All news',
    feed: 'RSS feed',
    page: 'Page',
    pages: 'Pages of news',
    newer: 'Newer',
    older: 'Older',
    published: 'Published',
    service: 'Service',
    table: 'Table',
    footnotes: 'Footnotes',
    backToText: 'Back to the text',
    event: 'Event',
    localTime: 'Warsaw time',
    online: 'Online',
    register: 'Register',
    over: 'This event has already taken place.',
    unavailable: 'The full text is briefly unavailable. Please reload the page in a moment.',
  },
};
