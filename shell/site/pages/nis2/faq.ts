import type { FaqEntry } from '../../page';

export const faq: FaqEntry[] = [
  {
    question: 'Nie złożyliśmy wniosku o wpis do wykazu. Co teraz?',
    answer:
      'Ustal swój status i, jeśli podlegasz ustawie, złóż wniosek bez dalszej zwłoki. Brak wpisu nie zwalnia z obowiązków. Podmioty publiczne, operatorzy telekomunikacyjni, dostawcy usług zaufania i podmioty krytyczne trafiają do wykazu z urzędu.',
  },
  {
    question: 'Jakie kary przewiduje ustawa?',
    answer:
      'Dla podmiotu kluczowego do 10 mln euro lub 2% przychodów (granicą jest wyższa kwota), dla ważnego do 7 mln euro lub 1,4% (art. 73). Za naruszenie powodujące poważne zagrożenie grozi do 100 mln zł. Kierownika można ukarać kwotą do 300% wynagrodzenia, a w podmiocie publicznym do 100% (art. 73a).',
  },
  {
    question: 'Czy potrzebujemy certyfikatu ISO 27001?',
    answer:
      'Nie. Art. 8 wymaga działającego systemu zarządzania bezpieczeństwem informacji, a nie certyfikatu. Jeśli stosujesz już tę normę, wykorzystamy istniejące dokumenty i uzupełnimy tylko braki.',
  },
  {
    question: 'Czy po wdrożeniu przeprowadzicie też audyt ustawowy?',
    answer:
      'Nie od razu. Audytu nie może prowadzić osoba, która w ciągu ostatniego roku wykonywała w podmiocie zadania z zakresu cyberbezpieczeństwa (art. 15 ust. 2a). Przygotujemy Cię do spotkania z niezależnym audytorem.',
  },
];
