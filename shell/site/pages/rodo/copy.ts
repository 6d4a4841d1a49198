import type { FineTier } from './fine-tiers';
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

export const seo: PageSeo = {
  title: 'Audyt i wdrożenie RODO',
  description:
    'Audyt RODO, dokumentacja, ocena skutków (DPIA) i szkolenia. Pięć kroków do zgodności, którą wykażesz przed klientem i podczas kontroli UODO.',
  keywords: ['RODO', 'GDPR', 'audyt RODO', 'DPIA', 'ochrona danych osobowych', 'wdrożenie RODO'],
};

export const hero: HeroCopy = {
  label: 'Ochrona danych osobowych',
  title: 'RODO, które działa także poza segregatorem',
  lead: '[[RODO]] wymaga nie tylko przestrzegania zasad, ale też wykazania, że się ich przestrzega. Porządkujemy dane, umowy i procedury tak, by dowód był zawsze pod ręką.',
  actions: [
    { label: 'Zapytaj o audyt RODO', href: '#formularz' },
    { label: 'Zobacz przebieg wdrożenia', href: '#wdrozenie' },
  ],
};

export const keyFacts: KeyFactsCopy = {
  audience:
    'Każdej firmy i instytucji, która przetwarza dane klientów, pracowników lub mieszkańców.',
  outcome: 'Raport z audytu, rejestry, klauzule, umowy i procedurę na wypadek naruszenia.',
  duration: 'Audyt trwa zwykle 2-4 tygodnie, pełne wdrożenie 2-3 miesiące.',
};

export const rules: SectionCopy = {
  id: 'prawa-i-obowiazki',
  label: 'Przepisy',
  title: 'Czego RODO wymaga w praktyce',
  intro:
    'Na żądanie osoby trzeba odpowiedzieć bez zbędnej zwłoki, najpóźniej w ciągu miesiąca (art. 12 ust. 3). Uda się to tylko wtedy, gdy wiesz, gdzie są jej dane.',
  note: legalBasis('rozporządzenie (UE) 2016/679'),
};

export const rightsAndDuties: ChecklistCopy[] = [
  {
    title: 'Prawa osób',
    entries: [
      '**Informacja** o tym, kto i po co przetwarza dane (art. 13-14)',
      '**Dostęp** do danych i ich kopia (art. 15)',
      '**Sprostowanie** błędnych danych (art. 16)',
      '**Usunięcie**, czyli prawo do bycia zapomnianym (art. 17)',
      '**Ograniczenie** przetwarzania (art. 18)',
      '**Przeniesienie** danych do innego administratora (art. 20)',
      '**Sprzeciw** wobec przetwarzania (art. 21)',
      '**Niepodleganie** decyzjom w pełni zautomatyzowanym (art. 22)',
    ],
  },
  {
    title: 'Obowiązki organizacji',
    entries: [
      '**Podstawa prawna** dla każdego celu (art. 5-6)',
      '**Ochrona danych** już w fazie projektowania (art. 25)',
      '**Umowy** z podmiotami przetwarzającymi (art. 28)',
      '**Rejestr** czynności przetwarzania (art. 30)',
      '**Zabezpieczenia** odpowiednie do ryzyka (art. 32)',
      '**Zgłoszenie naruszenia** do [[UODO]] w ciągu 72 godzin (art. 33)',
      '**Ocena skutków**, gdy ryzyko jest wysokie (art. 35)',
      '**Wyznaczenie** [[IOD]], jeśli wymaga tego art. 37',
    ],
  },
];

export const services: ItemsCopy = {
  id: 'uslugi',
  label: 'Usługi',
  title: 'W czym pomagamy',
  intro:
    'Możesz zamówić pełne wdrożenie albo jedną usługę. Jeśli masz inspektora ochrony danych, pracujemy razem z nim i nie powielamy tego, co już działa.',
  items: [
    {
      title: 'Audyt RODO',
      text: 'Śledzimy drogę danych od formularza po kopię zapasową. Raport wskazuje niezgodności, ocenia ich wagę i podaje sposób naprawy.',
    },
    {
      title: 'Dokumentacja',
      text: 'Przygotowujemy politykę ochrony danych, rejestry, klauzule informacyjne, upoważnienia i umowy powierzenia. Opisują Twoje procesy, a nie wzorcową firmę.',
    },
    {
      title: 'Ocena skutków',
      text: 'Prowadzimy [[DPIA]] przed uruchomieniem monitoringu, profilowania lub nowego systemu. Wynikiem jest lista zabezpieczeń i udokumentowana decyzja.',
    },
    {
      title: 'Szkolenia',
      text: 'Szkolimy działy kadr, sprzedaży i obsługi klienta na codziennych przykładach, takich jak pomylony adresat, zgubiony laptop, żądanie usunięcia danych.',
    },
  ],
};

export const fines: SectionCopy = {
  id: 'kary',
  label: 'Kary',
  title: 'Dwa progi kar',
  intro:
    'Górną granicą jest wyższa z dwóch wartości: kwota albo procent światowego obrotu z poprzedniego roku. Dla większości polskich podmiotów publicznych limit wynosi 100 000 zł.',
  note: legalBasis('art. 83 RODO oraz art. 102 ustawy o ochronie danych osobowych'),
};

export const fineTiers: FineTier[] = [
  {
    millionEuro: 10,
    turnoverPercent: 2,
    text: 'Za zaniedbania organizacyjne: brak rejestru, umowy powierzenia lub oceny skutków, słabe zabezpieczenia, niezgłoszone naruszenie.',
  },
  {
    millionEuro: 20,
    turnoverPercent: 4,
    text: 'Za naruszenie podstawowych zasad, warunków zgody i praw osób, bezprawne przekazanie danych do państwa trzeciego oraz niewykonanie nakazu organu.',
  },
];

export const steps: ItemsCopy = {
  id: 'wdrozenie',
  label: 'Przebieg',
  title: 'Wdrożenie w pięciu krokach',
  intro: 'Wystarczy, że wyznaczysz koordynatora, a każdy dział znajdzie czas na jedną rozmowę.',
  items: [
    {
      title: 'Inwentaryzacja',
      text: 'Spisujemy, jakie dane zbierasz, gdzie je trzymasz i komu przekazujesz.',
    },
    {
      title: 'Analiza ryzyka',
      text: 'Oceniamy podstawy prawne i zagrożenia dla osób, których dane dotyczą.',
    },
    {
      title: 'Dokumenty',
      text: 'Piszemy procedury i uzgadniamy je z tymi, którzy będą ich używać.',
    },
    {
      title: 'Zmiany i szkolenia',
      text: 'Pomagamy ustawić uprawnienia i okresy przechowywania, szkolimy zespół.',
    },
    {
      title: 'Przegląd',
      text: 'Sprawdzamy na próbnym żądaniu i próbnym naruszeniu, czy całość działa.',
    },
  ],
};

export const enquiry: EnquiryCopy = {
  title: 'Sprawdźmy, jak chronisz dane',
  intro: 'Napisz, czyje dane przetwarzasz i kiedy ostatnio aktualizowano dokumentację.',
};
