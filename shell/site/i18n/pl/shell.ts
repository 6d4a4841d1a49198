// The words around every page, and those of the sections that pages share.
import { RESPONSE_HOURS } from '#contract/response-times';
import { FIRM } from '../../facts';
import type { Item } from '../../sections/copy';

/** The language as the other editions offer it in their header. */
export const language = { name: 'Polski', short: 'PL', locale: 'pl_PL' };

export const country = 'Polska';
export const tagline = 'Cyberbezpieczeństwo · Zgodność z przepisami · Ochrona przed dronami';
export const phoneHours = `Poniedziałek–piątek, ${FIRM.phoneHours}`;
export const services = 'Usługi';

export const header = {
  skip: 'Przejdź do treści',
  menu: 'Menu',
  navigation: 'Nawigacja główna',
  breadcrumb: 'Ścieżka nawigacji',
  action: 'Umów rozmowę',
};

export const theme = {
  toggle: 'Ciemny motyw',
  notKeptTitle: 'Motyw zmieniony na czas tej wizyty',
  notKeptText:
    'Nie zostanie zapamiętany bez zgody na cookies funkcjonalne. Wyrazisz ją w ustawieniach cookies.',
};

export const footer = {
  about: 'Cyberbezpieczeństwo, zgodność z ustawą o [[KSC]] i ochrona przed dronami.',
  firm: 'Firma',
  legal: 'Informacje prawne',
  contact: 'Kontakt',
  cookieSettings: 'Ustawienia cookies',
  settingsUnavailable:
    'Ustawienia jeszcze się nie wczytały. Jeśli to się przedłuża, odśwież stronę.',
};

export const legalPage = {
  label: 'Informacje prawne',
  updated: 'Ostatnia aktualizacja:',
  print: 'Drukuj lub zapisz PDF',
  contents: 'Spis treści',
  /** A translation says that the Polish text prevails. */
  standing: '',
};

export const keyFacts = {
  audience: 'Kogo dotyczy',
  outcome: 'Co otrzymujesz',
  duration: 'Ile to trwa',
};
export const faq = { id: 'pytania', label: 'Pytania i odpowiedzi', title: 'Najczęstsze pytania' };
export const nextStep = 'Następny krok';

const within = (hours: number): string => `do ${hours} {godziny|godzin}`;

export const responsePromises = [
  { title: within(RESPONSE_HOURS.confirmation), text: 'Potwierdzenie otrzymania wiadomości' },
  { title: within(RESPONSE_HOURS.answer), text: 'Szczegółowa odpowiedź konsultanta' },
  { title: within(RESPONSE_HOURS.meeting), text: 'Propozycja terminu spotkania' },
] as const satisfies Item[];
