import type { FaqEntry } from '../../page';

export const faq: FaqEntry[] = [
  {
    question: 'Czy testy mogą zakłócić pracę systemów?',
    answer:
      'Takiego ryzyka nie da się całkiem wykluczyć, ale można je ograniczyć. Próby, które grożą awarią, wykonujemy w środowisku testowym lub w oknie serwisowym, a wskazana przez Ciebie osoba może w każdej chwili przerwać prace.',
  },
  {
    question: 'Czym test penetracyjny różni się od skanowania podatności?',
    answer:
      'Skaner porównuje systemy z bazą znanych luk. Tester sprawdza, jak da się te luki wykorzystać, i znajduje błędy, których skaner nie rozumie, na przykład w uprawnieniach lub w przebiegu płatności.',
  },
  {
    question: 'Jak często powtarzać audyt?',
    answer:
      'Radzimy raz w roku i po każdej dużej zmianie. Podmioty objęte rozporządzeniem w sprawie KRI muszą przeprowadzać audyt co najmniej raz w roku, a podmioty kluczowe co najmniej raz na 3 lata (art. 15 ustawy o KSC).',
  },
  {
    question: 'Czy audyt kończy się certyfikatem?',
    answer:
      'Nie. Certyfikaty ISO wydają jednostki certyfikujące. Nasz audyt pokazuje, co poprawić przed ich wizytą.',
  },
];
