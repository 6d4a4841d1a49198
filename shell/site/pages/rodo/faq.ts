import type { FaqEntry } from '../../page';

export const faq: FaqEntry[] = [
  {
    question: 'Czy każde naruszenie trzeba zgłosić do UODO?',
    answer:
      'Nie. Zgłoszenie nie jest wymagane, jeśli ryzyko dla praw i wolności osób jest mało prawdopodobne. W pozostałych przypadkach masz 72 godziny od stwierdzenia naruszenia (art. 33), a przy wysokim ryzyku zawiadamiasz też osoby, których dane dotyczą (art. 34). Każde naruszenie należy odnotować w wewnętrznej ewidencji.',
  },
  {
    question: 'Czy RODO dotyczy małej firmy?',
    answer:
      'Tak. Wystarczy zatrudniać jedną osobę albo prowadzić listę klientów. Zabezpieczenia mają jednak odpowiadać ryzyku, więc dokumentacja małej firmy może być krótka.',
  },
  {
    question: 'Czy na każde przetwarzanie potrzebna jest zgoda?',
    answer:
      'Nie. Zgoda to tylko jedna z podstaw wymienionych w art. 6. Często właściwsza jest umowa, obowiązek prawny albo prawnie uzasadniony interes. Zgodę można w każdej chwili wycofać, dlatego nie warto zbierać jej na zapas.',
  },
  {
    question: 'Mamy dokumentację z 2018 r. Czy to wystarczy?',
    answer:
      'Tylko jeśli od tamtej pory nie zmieniły się systemy, dostawcy ani sposób pracy. Audyt pokaże, co można zachować, a co trzeba napisać od nowa.',
  },
];
