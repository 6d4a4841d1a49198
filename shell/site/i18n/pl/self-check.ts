import type { Assessment, Kind, Size, Verdict } from '../../pages/nis2/self-check/rule';
import type { Annex1Sector, Annex2Sector } from '../../pages/nis2/self-check/sectors';

export const selfCheck = {
  questions: {
    kind: 'Rodzaj podmiotu',
    sector: 'Sektor',
    staff: 'Zatrudnienie w pełnych etatach',
    turnover: 'Roczny obrót w mln euro',
    balance: 'Suma bilansowa w mln euro',
    group: 'Należymy do grupy kapitałowej',
  },
  hints: {
    chooseKind: 'Wybierz rodzaj',
    kind: 'Jeśli pasuje kilka odpowiedzi, sprawdź każdą. Liczy się najsurowszy wynik.',
    chooseSector: 'Wybierz sektor',
    annex1: 'Sektory kluczowe',
    annex2: 'Sektory ważne',
  },
  kinds: {
    business: 'Przedsiębiorstwo',
    telecom: 'Przedsiębiorca komunikacji elektronicznej',
    'managed-security': 'Dostawca zarządzanych usług cyberbezpieczeństwa',
    trust: 'Niekwalifikowany dostawca usług zaufania',
    'qualified-trust': 'Kwalifikowany dostawca usług zaufania',
    dns: 'Dostawca DNS, rejestr lub rejestrator domen',
    critical: 'Podmiot krytyczny lub operator obiektu jądrowego',
    public: 'Starostwo lub inny podmiot publiczny z załącznika nr 1',
    'commune-office': 'Urząd gminy',
    'local-unit': 'Jednostka samorządowa, instytucja kultury, spółka komunalna',
    healthcare: 'Podmiot leczniczy niebędący przedsiębiorcą',
    other: 'Inny podmiot lub nie wiem',
  } satisfies Record<Kind, string>,
  annex1Sectors: {
    energy: 'Energia',
    transport: 'Transport',
    finance: 'Bankowość i infrastruktura rynków finansowych',
    health: 'Ochrona zdrowia',
    water: 'Zaopatrzenie w wodę pitną i jej dystrybucja',
    sewage: 'Zbiorowe odprowadzanie ścieków',
    digitalInfrastructure: 'Infrastruktura cyfrowa',
    ictServices: 'Zarządzanie usługami ICT',
    space: 'Przestrzeń kosmiczna',
  } satisfies Record<Annex1Sector, string>,
  annex2Sectors: {
    post: 'Usługi pocztowe',
    nuclear: 'Inwestycje energetyki jądrowej',
    waste: 'Gospodarowanie odpadami',
    chemicals: 'Produkcja, wytwarzanie i dystrybucja chemikaliów',
    food: 'Produkcja, przetwarzanie i dystrybucja żywności',
    manufacturing:
      'Produkcja wyrobów medycznych, elektroniki, urządzeń elektrycznych, maszyn i środków transportu',
    digitalProviders: 'Dostawcy usług cyfrowych',
    research: 'Badania naukowe',
  } satisfies Record<Annex2Sector, string>,
  otherSectors: { other: 'Inny sektor', unknown: 'Nie wiem' },
  result: {
    label: 'Wynik orientacyjny',
    loadFailed: 'Nie udało się wczytać testu. Sprawdź połączenie i odśwież stronę.',
    withoutScripts: {
      text: 'Test wymaga włączonej obsługi JavaScriptu. Możesz też opisać swoją organizację',
      link: 'w formularzu',
    },
    outcomes: 'Możliwe wyniki',
    disclaimer: 'To wskazówka, a nie porada prawna. Odpowiedzi zostają w Twojej przeglądarce.',
    basis: 'Podstawa:',
    carry: 'Przenieś wynik do formularza',
    carried: 'Wynik jest już w treści wiadomości. Uzupełnij swoje dane i wyślij formularz.',
    messageEnd: 'Proszę o kontakt w sprawie dalszych kroków.',
  },
  deadlines: {
    registration: 'Wniosek o wpis do wykazu',
    duties: 'Wdrożenie obowiązków',
    firstAudit: 'Pierwszy audyt',
  },
  verdicts: {
    essential: 'Podmiot kluczowy',
    important: 'Podmiot ważny',
    'not-covered': 'Prawdopodobnie nie podlegasz ustawie',
    individual: 'Potrzebna jest indywidualna ocena',
  } satisfies Record<Verdict, string>,
  sizes: {
    micro: 'Podane liczby odpowiadają mikroprzedsiębiorstwu.',
    small: 'Podane liczby odpowiadają małemu przedsiębiorstwu.',
    medium: 'Podane liczby odpowiadają średniemu przedsiębiorstwu.',
    large: 'Podane liczby odpowiadają dużemu przedsiębiorstwu.',
  } satisfies Record<Size, string>,
  grounds: {
    'annex-1': {
      reason:
        'W sektorach z załącznika nr 1 duże firmy są podmiotami kluczowymi, a średnie ważnymi. Mniejszych ustawa co do zasady nie obejmuje.',
      article: 'art. 5 i załącznik nr 1 ustawy o KSC',
    },
    'annex-2': {
      reason:
        'W sektorach z załącznika nr 2 średnie i duże firmy są podmiotami ważnymi. Mniejszych ustawa co do zasady nie obejmuje.',
      article: 'art. 5 i załącznik nr 2 ustawy o KSC',
    },
    none: {
      reason: 'Ustawa obejmuje firmy z sektorów wymienionych w jej załącznikach.',
      article: 'art. 5 ustawy o KSC',
    },
    unknown: {
      reason:
        'W przypadku średnich i dużych podmiotów o statusie decyduje to, czy faktyczna działalność mieści się w jednym z załączników do ustawy.',
      article: 'art. 5 ustawy o KSC',
    },
    telecom: {
      reason:
        'Przedsiębiorca komunikacji elektronicznej podlega ustawie zawsze: średni i duży jako podmiot kluczowy, mniejszy jako ważny.',
      article: 'art. 5 ustawy o KSC',
    },
    'managed-security': {
      reason:
        'Dostawca usług zarządzanych w zakresie cyberbezpieczeństwa jest podmiotem kluczowym już jako małe przedsiębiorstwo. Ta zasada nie obejmuje mikroprzedsiębiorstw.',
      article: 'art. 5 ust. 1 pkt 3 ustawy o KSC',
    },
    trust: {
      reason:
        'Niekwalifikowany dostawca usług zaufania jest podmiotem ważnym, a jako duże przedsiębiorstwo kluczowym.',
      article: 'art. 5 ustawy o KSC',
    },
    'qualified-trust': {
      reason:
        'Kwalifikowani dostawcy usług zaufania są podmiotami kluczowymi bez względu na wielkość.',
      article: 'art. 5 ustawy o KSC',
    },
    dns: {
      reason:
        'Dostawcy usług DNS, rejestry domen najwyższego poziomu i rejestratorzy domen są podmiotami kluczowymi bez względu na wielkość.',
      article: 'art. 5 ustawy o KSC',
    },
    critical: {
      reason:
        'Podmioty krytyczne i operatorzy obiektów jądrowych są podmiotami kluczowymi bez względu na wielkość.',
      article: 'art. 5 ustawy o KSC',
    },
    public: {
      reason:
        'Podmioty publiczne z załącznika nr 1 są podmiotami kluczowymi bez względu na wielkość.',
      article: 'art. 5 i załącznik nr 1 ustawy o KSC',
    },
    'commune-office': {
      reason:
        'Urząd gminy jest podmiotem kluczowym od {size.smallStaff} etatów, a poniżej tego progu ważnym.',
      article: 'art. 5 ustawy o KSC',
    },
    'local-unit': {
      reason:
        'Samorządowe jednostki budżetowe, instytucje kultury i spółki komunalne, które wykonują zadania publiczne z użyciem systemów informacyjnych, są podmiotami ważnymi o uproszczonych obowiązkach.',
      article: 'art. 5 i załącznik nr 4 ustawy o KSC',
    },
    healthcare: {
      reason:
        'Podmiot leczniczy niebędący przedsiębiorcą jest podmiotem ważnym od {size.smallStaff} zatrudnionych, a kluczowym od {size.mediumStaff}.',
      article: 'art. 5 ust. 8 ustawy o KSC',
    },
    other: {
      reason:
        'Bez ustalenia formy prawnej i rodzaju działalności nie da się wskazać właściwego przepisu.',
      article: 'art. 5 ustawy o KSC',
    },
    group: {
      reason:
        'Dane spółek z grupy mogą zmienić wynik. Dolicza się je, chyba że systemy informacyjne są niezależne albo spółki nie świadczą usług wspólnie.',
      article: 'art. 5 ust. 6-7 ustawy o KSC',
    },
  } satisfies Record<Assessment['ground'], { reason: string; article: string }>,
  remarks: {
    designation:
      'Organ może objąć podmiot ustawą w drodze decyzji (art. 7l), a klienci mogą wymagać zabezpieczeń od swoich dostawców.',
    exOfficio:
      'Do wykazu trafiasz z urzędu. Na uzupełnienie danych masz {ksc.entryMonths} {miesiąc|miesiące|miesięcy} od wezwania (art. 7a i 7b).',
    criticalExOfficio: 'Podmioty krytyczne trafiają do wykazu z urzędu (art. 7a i 7b).',
    ifCovered: 'Terminy obowiązują, jeśli ocena potwierdzi, że podlegasz ustawie.',
    finance:
      'Sektor bankowy i infrastruktura rynków finansowych są zwolnione z większości obowiązków dotyczących zarządzania bezpieczeństwem i zgłaszania incydentów (art. 8i).',
    qualifiedLater:
      'Jeśli kryteria zostały spełnione po wejściu nowelizacji w życie, terminy biegną od dnia ich spełnienia (art. 7c i 16).',
  },
};
