// The words around the notes, which the owner writes.

export const news = {
  seo: {
    title: 'Aktualności',
    description:
      'Zmiany w przepisach, komentarze i wydarzenia dotyczące cyberbezpieczeństwa, NIS2, RODO, AI Act i ochrony przed dronami.',
    keywords: 'aktualności, cyberbezpieczeństwo, NIS2, RODO, AI Act, C-UAS',
  },
  hero: {
    label: 'Aktualności',
    title: 'Co się zmienia i co z tego wynika',
    lead: 'Piszemy o przepisach, zagrożeniach i wydarzeniach, na których można nas spotkać.',
  },
  latest: { label: 'Aktualności', title: 'Ostatnio opublikowane' },
  invitation: {
    title: 'Masz pytanie w tej sprawie?',
    intro: 'Opisz swoją sytuację w kilku zdaniach. Odpowiemy, od czego zacząć.',
  },
  captions: {
    all: 'Wszystkie aktualności',
    feed: 'Kanał RSS',
    page: 'Strona',
    pages: 'Strony aktualności',
    newer: 'Nowsze',
    older: 'Starsze',
    published: 'Opublikowano',
    service: 'Usługa',
    table: 'Tabela',
    footnotes: 'Przypisy',
    backToText: 'Wróć do tekstu',
    event: 'Wydarzenie',
    localTime: 'czasu polskiego',
    online: 'Online',
    register: 'Zapisz się',
    over: 'To wydarzenie już się odbyło.',
    unavailable: 'Pełna treść jest chwilowo niedostępna. Odśwież stronę za chwilę.',
  },
};
