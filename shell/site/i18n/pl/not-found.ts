import { routes } from './routes';

export const notFound = {
  seo: {
    title: 'Nie znaleziono strony',
    description: 'Pod tym adresem nie ma strony. Przejdź do strony głównej lub wybierz usługę.',
    keywords: 'błąd 404',
  },
  hero: {
    label: 'Błąd 404',
    title: 'Tej strony nie ma na naszym planie',
    lead: 'Adres może zawierać literówkę albo strona została przeniesiona. Wybierz jedną z usług lub napisz, czego szukasz.',
    actions: {
      goHome: { label: 'Wróć na stronę główną', href: routes.home.path },
      write: { label: 'Napisz do nas', href: routes.contact.path },
    },
  },
  services: 'Nasze usługi',
};
