// The self-check runs in the browser, which loads this file and nothing else of the language.
import { SELF_CHECK_HEADINGS } from '#contract/spam';
import { KSC, SIZE_CEILINGS } from '../../facts';
import type { Assessment, Kind, Size, Verdict } from '../../pages/nis2/self-check/rule';
import type { Annex1Sector, Annex2Sector } from '../../pages/nis2/self-check/sectors';

export { distance } from './phrases';
export { TO_FORM } from './routes';
export { typeset } from './typography';

const { micro, small, medium } = SIZE_CEILINGS;

export const questions = {
  kind: 'Rodzaj podmiotu',
  sector: 'Sektor',
  staff: 'Zatrudnienie w pełnych etatach',
  turnover: 'Roczny obrót w mln euro',
  balance: 'Suma bilansowa w mln euro',
  group: 'Należymy do grupy kapitałowej',
};

export const hints = {
  chooseKind: 'Wybierz rodzaj',
  kind: 'Jeśli pasuje kilka odpowiedzi, sprawdź każdą. Liczy się najsurowszy wynik.',
  chooseSector: 'Wybierz sektor',
  annex1: 'Sektory kluczowe',
  annex2: 'Sektory ważne',
};

export const kinds: Record<Kind, string> = {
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
};

export const annex1Sectors: Record<Annex1Sector, string> = {
  energy: 'Energia',
  transport: 'Transport',
  finance: 'Bankowość i infrastruktura rynków finansowych',
  health: 'Ochrona zdrowia',
  water: 'Zaopatrzenie w wodę pitną i jej dystrybucja',
  sewage: 'Zbiorowe odprowadzanie ścieków',
  digitalInfrastructure: 'Infrastruktura cyfrowa',
  ictServices: 'Zarządzanie usługami ICT',
  space: 'Przestrzeń kosmiczna',
};

export const annex2Sectors: Record<Annex2Sector, string> = {
  post: 'Usługi pocztowe',
  nuclear: 'Inwestycje energetyki jądrowej',
  waste: 'Gospodarowanie odpadami',
  chemicals: 'Produkcja, wytwarzanie i dystrybucja chemikaliów',
  food: 'Produkcja, przetwarzanie i dystrybucja żywności',
  manufacturing:
    'Produkcja wyrobów medycznych, elektroniki, urządzeń elektrycznych, maszyn i środków transportu',
  digitalProviders: 'Dostawcy usług cyfrowych',
  research: 'Badania naukowe',
};

export const otherSectors = { other: 'Inny sektor', unknown: 'Nie wiem' };

const moneyBands = (sum: 'turnover' | 'balance'): Record<Size, string> => ({
  micro: `do ${micro[sum]}`,
  small: `${micro[sum]},01–${small[sum]}`,
  medium: `${small[sum]},01–${medium[sum]}`,
  large: `ponad ${medium[sum]}`,
});

export const bands = {
  staff: {
    micro: `do ${micro.staff - 1}`,
    small: `${micro.staff}–${small.staff - 1}`,
    medium: `${small.staff}–${medium.staff - 1}`,
    large: `od ${medium.staff}`,
  },
  turnover: moneyBands('turnover'),
  balance: moneyBands('balance'),
};

export const result = {
  label: 'Wynik orientacyjny',
  waiting: (unanswered: number): string =>
    `Odpowiedz jeszcze na ${unanswered} {pytanie|pytania|pytań}, a wynik pojawi się tutaj.`,
  loadFailed: 'Nie udało się wczytać testu. Sprawdź połączenie i odśwież stronę.',
  withoutScripts: {
    text: 'Test wymaga włączonej obsługi JavaScriptu. Możesz też opisać swoją organizację',
    link: 'w formularzu',
  },
  outcomes: 'Możliwe wyniki',
  disclaimer: 'To wskazówka, a nie porada prawna. Odpowiedzi zostają w Twojej przeglądarce.',
  basis: 'Podstawa:',
  inTheAct: (article: string): string => `${article} ustawy o KSC`,
  carry: 'Przenieś wynik do formularza',
  carried: 'Wynik jest już w treści wiadomości. Uzupełnij swoje dane i wyślij formularz.',
  messageHeading: SELF_CHECK_HEADINGS.pl,
  messageEnd: 'Proszę o kontakt w sprawie dalszych kroków.',
};

export const deadlines = {
  registration: 'Wniosek o wpis do wykazu',
  duties: 'Wdrożenie obowiązków',
  firstAudit: 'Pierwszy audyt',
};

export const verdicts: Record<Verdict, string> = {
  essential: 'Podmiot kluczowy',
  important: 'Podmiot ważny',
  'not-covered': 'Prawdopodobnie nie podlegasz ustawie',
  individual: 'Potrzebna jest indywidualna ocena',
};

const SIZES: Record<Size, string> = {
  micro: 'mikroprzedsiębiorstwu',
  small: 'małemu przedsiębiorstwu',
  medium: 'średniemu przedsiębiorstwu',
  large: 'dużemu przedsiębiorstwu',
};

export const describeSize = (size: Size): string => `Podane liczby odpowiadają ${SIZES[size]}.`;

const ALWAYS_ESSENTIAL = 'są podmiotami kluczowymi bez względu na wielkość.';

export const grounds: Record<Assessment['ground'], [reason: string, article: string]> = {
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
    `Urząd gminy jest podmiotem kluczowym od ${small.staff} etatów, a poniżej tego progu ważnym.`,
    'art. 5',
  ],
  'local-unit': [
    'Samorządowe jednostki budżetowe, instytucje kultury i spółki komunalne, które wykonują zadania publiczne z użyciem systemów informacyjnych, są podmiotami ważnymi o uproszczonych obowiązkach.',
    'art. 5 i załącznik nr 4',
  ],
  healthcare: [
    `Podmiot leczniczy niebędący przedsiębiorcą jest podmiotem ważnym od ${small.staff} zatrudnionych, a kluczowym od ${medium.staff}.`,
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

export const remarks = {
  designation:
    'Organ może objąć podmiot ustawą w drodze decyzji (art. 7l), a klienci mogą wymagać zabezpieczeń od swoich dostawców.',
  exOfficio: `Do wykazu trafiasz z urzędu. Na uzupełnienie danych masz ${KSC.monthsToCompleteEntry} miesięcy od wezwania (art. 7a i 7b).`,
  criticalExOfficio: 'Podmioty krytyczne trafiają do wykazu z urzędu (art. 7a i 7b).',
  ifCovered: 'Terminy obowiązują, jeśli ocena potwierdzi, że podlegasz ustawie.',
  finance:
    'Sektor bankowy i infrastruktura rynków finansowych są zwolnione z większości obowiązków dotyczących zarządzania bezpieczeństwem i zgłaszania incydentów (art. 8i).',
  qualifiedLater:
    'Jeśli kryteria zostały spełnione po wejściu nowelizacji w życie, terminy biegną od dnia ich spełnienia (art. 7c i 16).',
};
