import type { Assessment, Size } from './rule';

export const SIZES: Record<Size, string> = {
  micro: 'mikroprzedsiębiorstwu',
  small: 'małemu przedsiębiorstwu',
  medium: 'średniemu przedsiębiorstwu',
  large: 'dużemu przedsiębiorstwu',
};

const ALWAYS_ESSENTIAL = 'są podmiotami kluczowymi bez względu na wielkość.';

export const GROUNDS: Record<Assessment['ground'], [reason: string, article: string]> = {
  'annex-1': [
    'W sektorach z załącznika nr 1 duże firmy są podmiotami kluczowymi, a średnie ważnymi. Mniejszych ustawa co do zasady nie obejmuje.',
    'art. 5 i załącznik nr 1',
  ],
  'annex-2': [
    'W sektorach z załącznika nr 2 średnie i duże firmy są podmiotami ważnymi. Mniejszych ustawa co do zasady nie obejmuje.',
    'art. 5 i załącznik nr 2',
  ],
  none: ['Ustawa obejmuje firmy z sektorów wymienionych w jej załącznikach.', 'art. 5'],
  unknown: [
    'W przypadku średnich i dużych podmiotów o statusie decyduje to, czy faktyczna działalność mieści się w jednym z załączników do ustawy.',
    'art. 5',
  ],
  telecom: [
    'Przedsiębiorca komunikacji elektronicznej podlega ustawie zawsze: średni i duży jako podmiot kluczowy, mniejszy jako ważny.',
    'art. 5',
  ],
  'managed-security': [
    'Dostawca usług zarządzanych w zakresie cyberbezpieczeństwa jest podmiotem kluczowym już jako małe przedsiębiorstwo. Ta zasada nie obejmuje mikroprzedsiębiorstw.',
    'art. 5 ust. 1 pkt 3',
  ],
  trust: [
    'Niekwalifikowany dostawca usług zaufania jest podmiotem ważnym, a jako duże przedsiębiorstwo kluczowym.',
    'art. 5',
  ],
  'qualified-trust': [`Kwalifikowani dostawcy usług zaufania ${ALWAYS_ESSENTIAL}`, 'art. 5'],
  dns: [
    `Dostawcy usług DNS, rejestry domen najwyższego poziomu i rejestratorzy domen ${ALWAYS_ESSENTIAL}`,
    'art. 5',
  ],
  critical: [`Podmioty krytyczne i operatorzy obiektów jądrowych ${ALWAYS_ESSENTIAL}`, 'art. 5'],
  public: [`Podmioty publiczne z załącznika nr 1 ${ALWAYS_ESSENTIAL}`, 'art. 5 i załącznik nr 1'],
  'commune-office': [
    'Urząd gminy jest podmiotem kluczowym od 50 etatów, a poniżej tego progu ważnym.',
    'art. 5',
  ],
  'local-unit': [
    'Samorządowe jednostki budżetowe, instytucje kultury i spółki komunalne, które wykonują zadania publiczne z użyciem systemów informacyjnych, są podmiotami ważnymi o uproszczonych obowiązkach.',
    'art. 5 i załącznik nr 4',
  ],
  healthcare: [
    'Podmiot leczniczy niebędący przedsiębiorcą jest podmiotem ważnym od 50 zatrudnionych, a kluczowym od 250.',
    'art. 5 ust. 8',
  ],
  other: [
    'Bez ustalenia formy prawnej i rodzaju działalności nie da się wskazać właściwego przepisu.',
    'art. 5',
  ],
  group: [
    'Dane spółek z grupy mogą zmienić wynik. Dolicza się je, chyba że systemy informacyjne są niezależne albo spółki nie świadczą usług wspólnie.',
    'art. 5 ust. 6-7',
  ],
};

export const REMARKS = {
  designation:
    'Organ może objąć podmiot ustawą w drodze decyzji (art. 7l), a klienci mogą wymagać zabezpieczeń od swoich dostawców.',
  exOfficio:
    'Do wykazu trafiasz z urzędu. Na uzupełnienie danych masz 6 miesięcy od wezwania (art. 7a i 7b).',
  criticalExOfficio: 'Podmioty krytyczne trafiają do wykazu z urzędu (art. 7a i 7b).',
  ifCovered: 'Terminy obowiązują, jeśli ocena potwierdzi, że podlegasz ustawie.',
  finance:
    'Sektor bankowy i infrastruktura rynków finansowych są zwolnione z większości obowiązków dotyczących zarządzania bezpieczeństwem i zgłaszania incydentów (art. 8i).',
  qualifiedLater:
    'Jeśli kryteria zostały spełnione po wejściu nowelizacji w życie, terminy biegną od dnia ich spełnienia (art. 7c i 16).',
};
