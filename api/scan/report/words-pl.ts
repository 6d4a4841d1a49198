// The sentences of a report. `{name}` is filled in; what stands between backticks is set as code.
import type { Advice, FindingType, GapReason, SeenService, Standing } from '#contract/scan';

/** By `Intl.PluralRules`. A form that is left out is the same as `other`. */
type Plural = { other: string } & Partial<Record<Intl.LDMLPluralRule, string>>;

export const POLISH = {
  title: 'Badanie zgód na pliki cookie',
  facts: {
    site: 'Witryna',
    time: 'Czas badania',
    pages: 'Zakres',
    banner: 'Baner',
    browser: 'Przeglądarka',
  },
  banners: {
    none: 'Nie znaleziono naszego banera',
    element: 'Ustawiony w kodzie strony',
    published: 'Opublikowany, wersja {version}',
  },
  summary: {
    clean:
      'Na zbadanych stronach nic, co wymaga zgody, nie działało przed wyborem, po odmowie ani po wycofaniu zgody.',
    leaks:
      'Witryna nie respektuje wyboru odwiedzających. Raport opisuje {leaks} i proponuje {fixes}.',
    unfinished: 'Nie wykryto wycieków, ale nie można ich wykluczyć, bo badanie jest niepełne.',
    alsoUnfinished: 'Nie wszystko udało się zbadać, więc wycieków może być więcej.',
    questions: 'Mamy też {questions} do właściciela witryny.',
  },
  counts: {
    pages: { one: 'strona', few: 'strony', other: 'stron' },
    leaks: { one: 'wyciek', few: 'wycieki', other: 'wycieków' },
    fixes: { one: 'poprawkę', few: 'poprawki', other: 'poprawek' },
    questions: { one: 'pytanie', few: 'pytania', other: 'pytań' },
    otherPages: { one: 'inna strona', few: 'inne strony', other: 'innych stron' },
    more: { other: 'więcej' },
  } as Record<'pages' | 'leaks' | 'fixes' | 'questions' | 'otherPages' | 'more', Plural>,
  headings: {
    gaps: 'Czego nie zbadano',
    services: 'Usługi na czterech etapach',
    screenshot: 'Witryna przed dokonaniem wyboru',
    fixes: 'Wycieki i poprawki',
    questions: 'Pytania do właściciela witryny',
    comparison: 'Porównanie z opublikowanym banerem',
    evidence: 'Dowody',
    pages: 'Zbadane strony',
    method: 'Metoda i ograniczenia',
  },
  labels: {
    service: 'Usługa',
    fix: 'Poprawka {number}',
    asItStands: 'Jest',
    asItShouldBe: 'Powinno być',
    add: 'Do dodania',
    line: 'wiersz {line}',
    time: 'Czas',
    what: 'Zdarzenie',
    cause: 'Strona i przyczyna',
    standing: 'Ocena',
    undeclared: 'Niezadeklarowane',
    unseen: 'Zadeklarowane, ale niewykryte',
    session: 'do zamknięcia przeglądarki',
    lifetime: 'ważność: {days}',
    underADay: 'ważność: poniżej doby',
    nothing:
      'Żadnych żądań do innych witryn, plików cookie ani zapisanych kluczy, poza tymi, których używa sam baner.',
    matches: 'Baner wymienia dokładnie te usługi, które działały po wyrażeniu zgody.',
    omitted: 'Pominięte zdarzenia podobne do wymienionych: {count}.',
    screenshot: 'Zrzut ekranu pierwszej strony',
  },
  notes: {
    questions:
      'Te elementy pojawiają się bez zgody, a tylko właściciel wie, do czego służą. Te, bez których witryna nie działa, zadeklaruj jako niezbędne. Pozostałe wstrzymaj do czasu zgody.',
    undeclared: 'Odwiedzający nie są o nich informowani. Dodaj je do banera albo usuń z witryny.',
    unseen: 'Mogą działać na stronach, których nie zbadano. Jeśli nie działają, usuń je z banera.',
    'until-reload':
      'Skrypt uruchomiony za zgodą wysyłał dane jeszcze między jej wycofaniem a przeładowaniem strony, które go zatrzymało. Baner przeładowuje stronę sam albo proponuje to, jeśli odwiedzający coś wpisał.',
    'out-of-reach':
      'To, co dostawca zapisał za zgodą we własnej domenie, pozostało w przeglądarce. Żadna witryna nie może tego usunąć. Dane te nie są wysyłane, dopóki przeglądarka nie połączy się z tym dostawcą.',
  },
  sources: {
    banner: 'zadeklarowana w banerze',
    catalogue: 'nazwa z naszego katalogu',
    'third-party-web': 'nazwa z bazy third-party-web',
    unknown: 'nieznana',
    site: 'własne cookies i klucze witryny',
  } satisfies Record<SeenService['source'], string>,
  standings: {
    leak: 'Wyciek',
    question: 'Pytanie',
    consented: 'Za zgodą',
    necessary: 'Niezbędne',
    'until-reload': 'Do przeładowania',
    'out-of-reach': 'Domena dostawcy',
  } satisfies Record<Standing, string>,
  types: {
    script: 'skrypt',
    stylesheet: 'arkusz stylów',
    image: 'obraz',
    font: 'czcionka',
    media: 'dźwięk lub film',
    frame: 'ramka',
    fetch: 'żądanie',
    beacon: 'beacon',
    websocket: 'WebSocket',
    redirect: 'przekierowanie',
    connection: 'połączenie',
    form: 'próba wysłania formularza',
    window: 'próba otwarcia okna',
    navigation: 'przejście na inną stronę',
    other: 'żądanie',
    'header-cookie': 'cookie z nagłówka',
    'script-cookie': 'cookie ze skryptu',
    'stored-cookie': 'zapisane cookie',
    localStorage: 'klucz w localStorage',
    sessionStorage: 'klucz w sessionStorage',
  } satisfies Record<FindingType, string>,
  advice: {
    gate: 'Oznacz ten tag, aby czekał na zgodę.',
    loader:
      'Jeśli ten skrypt ma także inne zadania, zostaw tag bez zmian, a same wywołania uzależnij od `Reduta.consent.has()` lub `Reduta.consent.allows()`. W menedżerze tagów uruchamiaj je po zdarzeniu `reduta_consent`.',
    'added-by-script': 'Ten tag jest dodawany przez skrypt, więc popraw go w kodzie tego skryptu.',
    'lazy-loader': 'Dodaj go też do wyjątków we wtyczce, która opóźnia jego wczytanie.',
    'hidden-value':
      '`[…]` zastępuje wartość pliku cookie. Zostaw w tym miejscu to, co jest na stronie.',
    'choose-category':
      'Nie znamy celu tych działań, dlatego proponujemy kategorię marketingową. Zmień ją, jeśli cel jest inny.',
    'declare-service': 'Sprawdź, czy baner wymienia to, co ten tag wczytuje.',
    'host-it':
      'Jeśli strona potrzebuje tego pliku bez zgody, udostępnij jego kopię z własnej domeny.',
    'no-gate':
      'Tego nie da się wstrzymać oznaczeniem. Udostępnij plik z własnej domeny albo dodawaj go z oznaczonego skryptu lub arkusza stylów.',
    'loaded-though-gated':
      'Tag jest oznaczony, a mimo to coś go wczytało. Dodaj go do wyjątków we wtyczkach opóźniających lub przyspieszających wczytywanie.',
    'server-cookie': 'Ten plik cookie ustawia serwer witryny. Nie powinien tego robić bez zgody.',
    'http-only':
      'Ten plik cookie ma atrybut `HttpOnly`, więc żaden baner go nie usunie. Po wycofaniu zgody musi to zrobić serwer.',
    'cookie-path':
      'Baner zna ten plik cookie, ale nie zdołał go usunąć. Dzieje się tak, gdy jest on ograniczony do innej ścieżki lub subdomeny. Ustawiaj go z `path=/` dla domeny witryny.',
    'link-header': 'Ten adres podaje nagłówek `Link` odpowiedzi serwera. Usuń go z nagłówka.',
    'service-worker':
      'To żądanie wysyła service worker, który działa także po wycofaniu zgody. Wyrejestruj go, gdy zdarzenie `reduta:consent` zgłosi odmowę.',
    'list-cookie':
      'Baner nie zna tego pliku cookie, więc zostaje on po wycofaniu zgody. Zadeklaruj jego usługę i dopisz go do listy jej cookies.',
    'clear-cookie':
      'Te pliki cookie zostają po wycofaniu zgody. Wymień je w tagu banera, a baner je usunie.',
    'clear-storage':
      'Te klucze zostają po wycofaniu zgody, bo baner usuwa tylko pliki cookie. Dodaj ten skrypt do sekcji `<head>` każdej strony, nad skryptem banera.',
    untraced:
      'Przeglądarka nie podała przyczyny. Wprowadź pozostałe poprawki i powtórz badanie. Jeśli wyciek pozostanie, poszukaj go w skryptach witryny.',
  } satisfies Record<Advice, string>,
  gaps: {
    'no-banner':
      'Nie znaleziono naszego banera, więc zbadano tylko stan przed wyborem. Nie zbadano odmowy, zgody ani jej wycofania. Oznaczone tagi zadziałają dopiero z naszym banerem.',
    choice: 'Nie udało się dokonać wyboru w banerze albo witryna go nie zapamiętała.',
    unreachable: 'Nie udało się połączyć ze stroną.',
    status: 'Strona zwróciła błąd.',
    'not-a-page': 'Pod tym adresem nie ma strony internetowej.',
    left: 'Strona prowadzi pod adres spoza zakresu badania.',
    slow: 'Strona nie wczytała się w wyznaczonym czasie.',
    hung: 'Strona przestała odpowiadać i została zamknięta.',
    loops: 'Strona ciągle się przeładowywała lub przekierowywała i została zamknięta.',
    requests: 'Strona przekroczyła limit żądań i została zamknięta.',
    bytes: 'Strona przekroczyła limit przesłanych danych i została zamknięta.',
    private: 'Ze względów bezpieczeństwa zablokowano połączenie z adresem prywatnym lub lokalnym.',
    time: 'Badanie przekroczyło limit czasu.',
    findings: 'Zdarzeń było więcej, niż mieści raport.',
    browser: 'Wystąpił błąd przeglądarki.',
  } satisfies Record<GapReason, string>,
  method: [
    'Prawdziwa przeglądarka otworzyła każdą stronę, przewinęła ją do końca i odczekała {wait} s. Każdy z czterech etapów zaczynał się od czystego profilu. Na ostatnim przeglądarka wyraziła zgodę, odwiedziła wszystkie strony, wycofała zgodę, wróciła przyciskiem Wstecz i odświeżyła stronę.',
    'Wyciek to zdarzenie, które następuje bez wymaganej zgody albo trwa po jej wycofaniu. Nie są nim własne pliki witryny, żądania i klucze banera ani to, co witryna deklaruje jako niezbędne. Wartości plików cookie nie zapisujemy.',
    'Badanie nie obejmuje stron wymagających zalogowania, skutków kliknięć i wysłania formularzy, zdarzeń późniejszych niż czas oczekiwania ani danych, które serwer witryny przekazuje sam. Raport jest materiałem dowodowym, a nie opinią prawną. Podajemy czas warszawski.',
  ],
};

export type ReportWords = typeof POLISH;
