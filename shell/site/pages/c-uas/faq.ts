import type { FaqEntry } from '../../page';

export const faq: FaqEntry[] = [
  {
    question: 'Czy warto wykrywać drony, jeśli nie wolno ich zagłuszać?',
    answer:
      'Tak. Wczesny alarm pozwala wstrzymać prace, wycofać ludzi z zagrożonej strefy i wezwać Policję. Zapis trasy lotu pomaga później ustalić, skąd dron wystartował.',
  },
  {
    question: 'Który rodzaj czujnika jest najlepszy?',
    answer:
      'Żaden nie wystarcza sam. Odbiornik radiowy nie zauważy drona, który nie nadaje, radar może wziąć ptaka za drona, a skuteczność kamery zależy od pogody. Zestaw dobieramy po wizji lokalnej i pomiarze widma.',
  },
  {
    question: 'Czy możecie przetestować system przed zakupem?',
    answer:
      'Tak, jeśli dostawca udostępni go do prób. Kilka systemów badamy według tych samych scenariuszy, dzięki czemu wyniki da się porównać i wpisać do umowy jako warunki odbioru.',
  },
];
