import type { FaqEntry } from '../../page';

export const faq: FaqEntry[] = [
  {
    question: 'Korzystamy tylko z gotowych narzędzi. Czy AI Act nas dotyczy?',
    answer:
      'Tak, jako podmiotu stosującego. Musisz przestrzegać zakazów z art. 5 i wspierać rozwój kompetencji personelu. Przy niektórych zastosowaniach dochodzą zasady przejrzystości lub przepisy o systemach wysokiego ryzyka. Obowiązków masz jednak znacznie mniej niż dostawca.',
  },
  {
    question: 'Jakie kary przewiduje rozporządzenie?',
    answer:
      'Do 35 mln euro lub 7% obrotu za zakazane praktyki, do 15 mln euro lub 3% za naruszenie obowiązków operatora i zasad przejrzystości oraz do 7,5 mln euro lub 1% za podanie nieprawdziwych informacji (art. 99). Granicą jest wyższa wartość, a dla małych i średnich firm niższa.',
  },
  {
    question: 'Skoro terminy przesunięto, czy możemy poczekać?',
    answer:
      'Przesunięcie dotyczy systemów wysokiego ryzyka. Dotychczasowe zakazy i zasady przejrzystości już obowiązują. Pochodzenie danych i wyniki testów najłatwiej też opisać podczas budowy systemu, a nie po jej zakończeniu.',
  },
  {
    question: 'Czy AI Act zastępuje RODO?',
    answer:
      'Nie. Jeśli system przetwarza dane osobowe, stosuje się oba rozporządzenia. Ocenę ryzyka AI i ocenę skutków dla ochrony danych prowadzimy wtedy razem, żeby nie pytać dwa razy o to samo.',
  },
];
