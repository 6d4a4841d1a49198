import type { Deadline } from '../../sections/deadlines';
import type { PageSeo } from '../../page';
import type { ChecklistCopy } from '../../sections/checklist';
import type {
  EnquiryCopy,
  HeroCopy,
  ItemsCopy,
  KeyFactsCopy,
  SectionCopy,
} from '../../sections/copy';
import { legalBasis } from '../../sections/legal-basis';
import { KSC_DATES } from './self-check/ksc-dates';
import { ANNEX_1_SECTORS, ANNEX_2_SECTORS } from './self-check/sectors';

export const seo: PageSeo = {
  title: 'Wdrożenie NIS2 i ustawy o KSC',
  description:
    'Sprawdź, czy jesteś podmiotem kluczowym lub ważnym. Audyt zgodności, dokumentacja i szkolenia zgodne z NIS2 i ustawą o KSC, zwykle w 3-6 miesięcy.',
  keywords: ['NIS2', 'ustawa o KSC', 'podmiot kluczowy', 'podmiot ważny', 'audyt NIS2', 'SZBI'],
};

export const hero: HeroCopy = {
  label: 'Zgodność z NIS2',
  title: 'Wdrożenie NIS2 bez zgadywania, co Cię dotyczy',
  lead: 'Dyrektywę [[NIS2]] wprowadza do polskiego prawa ustawa o [[KSC]]. Sprawdzimy, czy Cię obejmuje, i wdrożymy z Twoim zespołem to, czego wymaga.',
  actions: [
    { label: 'Sprawdź swój status', href: '#test' },
    { label: 'Zapytaj o wdrożenie', href: '#formularz' },
  ],
};

export const keyFacts: KeyFactsCopy = {
  audience: 'Średnich i dużych firm z sektorów kluczowych i ważnych oraz podmiotów publicznych.',
  outcome: 'Raport z listą braków, komplet dokumentacji i przeszkolony zespół.',
  duration: 'Typowe wdrożenie zajmuje 3-6 miesięcy, w tym około miesiąca na audyt.',
};

export const overview: SectionCopy = {
  id: 'czym-jest-nis2',
  label: 'Przepisy',
  title: 'Czym jest NIS2',
  note: legalBasis(
    'dyrektywa (UE) 2022/2555 oraz ustawa o krajowym systemie cyberbezpieczeństwa, zmieniona ustawą z 2026-01-23 (Dz.U. 2026 poz. 252)',
  ),
};

export const overviewText = [
  'NIS2 to unijna dyrektywa, która ustala wspólne minimum cyberbezpieczeństwa dla usług, od których zależą państwo i gospodarka. Polska ustawa dzieli objęte nią organizacje na **podmioty kluczowe** i **podmioty ważne**.',
  'Jedne i drugie muszą prowadzić [[SZBI]] (art. 8): szacować ryzyko, dbać o ciągłość działania i kontrolować dostawców. Incydent poważny zgłaszają do sektorowego [[CSIRT]] (art. 11). Kierownik podmiotu odpowiada za te obowiązki także wtedy, gdy powierzy je komuś innemu (art. 8c).',
];

export const scope: SectionCopy = {
  id: 'kogo-dotyczy',
  label: 'Zakres',
  title: 'Kto musi wdrożyć NIS2',
  intro:
    'Decydują sektor i wielkość (art. 5). Próg to co najmniej 50 pracowników albo obrót i suma bilansowa jednocześnie powyżej 10 mln euro. Część podmiotów, w tym operatorzy telekomunikacyjni i dostawcy DNS, podlega ustawie bez względu na wielkość.',
};

export const sectors: ChecklistCopy[] = [
  {
    title: 'Sektory kluczowe (załącznik nr 1)',
    entries: [
      ...ANNEX_1_SECTORS.map((name) => name.replace('ICT', '[[ICT]]')),
      'Podmioty publiczne',
    ],
  },
  { title: 'Sektory ważne (załącznik nr 2)', entries: [...ANNEX_2_SECTORS, 'Podmioty publiczne'] },
];

export const selfCheck: SectionCopy = {
  id: 'test',
  label: 'Test',
  title: 'Czy ustawa Cię obejmuje?',
  intro:
    'Kilka pytań, bez podawania nazwy firmy. Poznasz swój prawdopodobny status, podstawę prawną i terminy.',
};

export const services: ItemsCopy = {
  id: 'uslugi',
  label: 'Usługi',
  title: 'Trzy etapy wdrożenia',
  intro:
    'Możesz zamówić całość albo jeden etap. Szkolenia prowadzimy równolegle z pracą nad dokumentami.',
  items: [
    {
      title: 'Audyt zgodności',
      tag: '3-5 tygodni',
      text: 'Potwierdzamy status podmiotu i porównujemy stan faktyczny z ustawą. Dostajesz raport z oceną ryzyka, listą braków i planem działań, który można przedstawić zarządowi.',
    },
    {
      title: 'Dokumentacja i procedury',
      tag: '2-4 miesiące',
      text: 'Opracowujemy politykę bezpieczeństwa, analizę ryzyka, plany ciągłości działania i wymagania dla dostawców. Procedurę zgłaszania incydentów sprawdzamy podczas ćwiczenia.',
    },
    {
      title: 'Szkolenia personelu',
      tag: '2-4 tygodnie',
      text: 'Osobno szkolimy kierownictwo, dział IT i pozostałych pracowników. Dokumentujemy też coroczne szkolenie kierownika podmiotu, jak wymaga art. 8e.',
    },
  ],
};

export const calendar: SectionCopy = {
  id: 'terminy',
  label: 'Kalendarz',
  title: 'Kluczowe terminy',
  intro:
    'Dotyczą podmiotów, które spełniały kryteria w dniu wejścia nowelizacji w życie. Kto spełni je później, ma 6 miesięcy na wniosek o wpis, 12 na wdrożenie i 24 na pierwszy audyt.',
  note: legalBasis('art. 33 i 35 ustawy nowelizującej oraz art. 7c, 15 i 16 ustawy o KSC'),
};

export const deadlines: Deadline[] = [
  { date: KSC_DATES.inForce, text: 'Wejście w życie nowelizacji ustawy o KSC.' },
  {
    date: KSC_DATES.registration,
    text: 'Koniec terminu na wniosek o wpis do wykazu podmiotów kluczowych i ważnych.',
  },
  {
    date: KSC_DATES.duties,
    text: 'Termin wdrożenia obowiązków i rozpoczęcia korzystania z systemu S46.',
  },
  {
    date: KSC_DATES.firstAudit,
    text: 'Termin pierwszego audytu podmiotów kluczowych. Po tej dacie można nakładać zwykłe kary pieniężne.',
  },
];

export const enquiry: EnquiryCopy = {
  title: 'Zaplanujmy wdrożenie NIS2',
  intro: 'Napisz, w jakim sektorze działasz i ile osób zatrudniasz. Odpowiemy, od czego zacząć.',
};
