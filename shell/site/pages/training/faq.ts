import type { FaqEntry } from '../../page';

export const faq: FaqEntry[] = [
  {
    question: 'Czy szkolenia z cyberbezpieczeństwa są obowiązkowe?',
    answer:
      'Kierownik podmiotu kluczowego lub ważnego musi przejść udokumentowane szkolenie w każdym roku kalendarzowym (art. 8e ustawy o KSC). Dyrektywa NIS2 wymienia też szkolenia personelu wśród podstawowych środków zarządzania ryzykiem (art. 21 ust. 2).',
  },
  {
    question: 'Ile osób może liczyć grupa?',
    answer:
      'Warsztaty najlepiej wychodzą w grupach do kilkunastu osób, bo wtedy każdy zdąży wykonać ćwiczenia. Większy zespół dzielimy na tury albo zaczynamy od wspólnego webinaru.',
  },
  {
    question: 'Czy uczestnicy dostają zaświadczenia?',
    answer:
      'Tak, imienne, z datą i zakresem zajęć. Organizacja otrzymuje dodatkowo program i listę obecności, które może okazać podczas audytu lub kontroli.',
  },
  {
    question: 'Czy symulacja ataku nie zniechęci pracowników?',
    answer:
      'Nie, jeśli służy nauce, a nie szukaniu winnych. Zasady uzgadniamy wcześniej z kierownictwem, wyniki podajemy zbiorczo, a za najważniejszą miarę uznajemy liczbę zgłoszeń, nie liczbę pomyłek.',
  },
];
