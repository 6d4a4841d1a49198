// What each page must say. A string must appear in the section with that id; a list gives the
// section's items, one pattern each, in order and complete.

export const EXPECTED_CONTENT = {
  '/': {
    audyty: [
      'ISO 27001',
      'ISO 22301',
      'raportem z oceną ryzyka i rekomendacjami',
      [/informacji/, /Ciągłość/, /danych/, /NIS2/, /przedakredytacyjny/, /awaryjne/],
    ],
    szkolenia: ['deepfake'],
    doradztwo: ['Polityki', 'Analizy ryzyka', 'EZD', 'JRWA'],
    'c-uas': ['Wizja lokalna', 'widma radiowego', 'testy zagłuszaczy', 'audyt prawny'],
    kontakt: ['Napisz do nas'],
  },
  '/uslugi/nis2': {
    main: ['3–6 miesięcy'],
    'czym-jest-nis2': ['2022/2555', 'Dz.U. 2026 poz. 252'],
    'kogo-dotyczy': ['Sektory kluczowe', 'Sektory ważne', 'Energia', 'Gospodarowanie odpadami'],
    uslugi: [[/Audyt zgodności/, /Dokumentacja i procedury/, /Szkolenia personelu/]],
    terminy: [
      '3 kwietnia 2026 r.',
      '3 października 2026 r.',
      '3 kwietnia 2027 r.',
      '3 kwietnia 2028 r.',
    ],
  },
  '/uslugi/rodo': {
    'prawa-i-obowiazki': ['Prawa osób', 'Obowiązki organizacji', '72 godzin'],
    uslugi: ['DPIA', [/Audyt/, /Dokumentacja/, /Ocena skutków/, /Szkolenia/]],
    kary: [[/10 mln euro lub 2% obrotu/, /20 mln euro lub 4% obrotu/]],
    wdrozenie: [[/Inwentaryzacja/, /Analiza/, /Dokumenty/, /szkolenia/, /Przegląd/]],
  },
  '/uslugi/ai-act': {
    'klasy-ryzyka': [[/zakazane/, /Wysokie/, /Ograniczone/, /Minimalne/]],
    uslugi: [[/Ocena ryzyka/, /zarządzania jakością/, /Dokumentacja techniczna/, /Szkolenia/]],
    terminy: [
      '2 lutego 2025 r.',
      '2 sierpnia 2025 r.',
      '2 sierpnia 2026 r.',
      '2 grudnia 2027 r.',
      '2 sierpnia 2028 r.',
    ],
    wymagania: [[/art. 9/, /art. 10/, /art. 11–12/, /art. 13–14/, /art. 15/]],
  },
  '/uslugi/audyty': {
    rodzaje: [[/infrastruktury/, /aplikacji webowych/, /penetracyjne/, /zgodności/]],
    uslugi: [[/Ocena podatności/, /penetracyjne/, /kodu/, /Ocena zgodności/]],
    metodyka: [[/Zakres/, /Rozpoznanie/, /Analiza/, /Weryfikacja/, /Raport/, /Ponowny test/]],
    standardy: ['27001', '22301', 'OWASP', 'PTES', 'NIST'],
    korzysci: ['dowód staranności'],
  },
  '/uslugi/szkolenia': {
    programy: [[/Świadomość/, /techniczne/, /Zgodność/, /specjalistyczne/]],
    deepfake: ['Wykrywanie deepfake'],
    formy: [[/Stacjonarnie/, /Online/, /Hybrydowo/, /Webinary/]],
    przebieg: [[/Diagnoza/, /Program/, /Zajęcia/, /Pomiar/, /Utrwalenie/]],
    korzysci: [[/95%.*błędu człowieka/, /600%.*zwrot/, /70%.*ryzyko/]],
  },
  '/uslugi/c-uas': {
    zastosowania: ['Infrastruktura krytyczna'],
    zakres: [
      [
        /Wizje lokalne/,
        /widma radiowego/,
        /Audyt prawny/,
        /Dokumentacja techniczna/,
        /łączności/,
        /Testy terenowe/,
        /zagłuszaczy/,
        /kryzysowe/,
      ],
    ],
    prawo: ['156ze', '6zj', [/Policja/, /4 lipca 2026 r./, /karalne/]],
    testy: ['Testy skuteczności i raportowanie', 'Porozmawiaj z nami'],
    formularz: ['Poproś o wycenę', 'w ciągu 24 godzin'],
  },
  '/o-nas': {
    main: ['Od 2024 r.', '5–10 osób', 'z Warszawy'],
    'czym-sie-zajmujemy': [
      [/^Audyty/, /^Szkolenia eksperckie/, /^Doradztwo/, /^C-UAS/, /^Testy skuteczności/],
    ],
    'dla-kogo': [
      [/Administracja/, /krytyczna/, /Przemysł i energetyka/, /IT/, /finansowy/, /Osoby prywatne/],
    ],
  },
  '/kontakt': {
    main: [
      'Poniedziałek–piątek, 9:00–17:00',
      'W weekendy po wcześniejszym umówieniu',
      '2–4 godzin',
    ],
    'czas-odpowiedzi': [
      [/2 godzin Potwierdzenie/, /24 godzin Szczegółowa/, /48 godzin Propozycja/],
    ],
    spotkania: [[/Online/, /siedzibie/, /Warszawie/]],
    pytania: [[/wiadomości\?/, /cena\?/, /poufności\?/, /Warszawą\?/]],
  },
  '/polityka-prywatnosci': {
    'zakres-danych': ['ścieżkę podstrony', 'nie zapisujemy adresu IP', 'dobrowolne'],
    'okres-przechowywania': [
      '5 lat',
      'do jej wycofania',
      'najwyżej 24 miesiące',
      'przez 90 dni',
      '10 minut',
    ],
    odbiorcy: ['hostingu', 'poczty', 'CRM'],
    'panstwa-trzecie': ['Stanów Zjednoczonych'],
    prawa: ['w ciągu 30 dni, nie później niż w ciągu miesiąca'],
  },
  '/warunki-korzystania': {
    main: ['Warunki Korzystania'],
    definicje: ['Usługa', 'Użytkownik', 'Materiały', 'Konto'],
    zakres: ['Wymagania techniczne', 'o charakterze bezprawnym'],
    konto: ['osobom trzecim bez zgody'],
    odpowiedzialnosc: ['tak jak jest', 'do wysokości wynagrodzenia', 'rażącego niedbalstwa'],
    platnosci: ['PLN', 'VAT'],
    prywatnosc: ['polityka prywatności'],
    'postanowienia-koncowe': [
      'Reklamacje',
      'od chwili publikacji',
      'pierwszeństwo ma umowa',
      'prawu polskiemu',
    ],
  },
  '/rodo-cookies': {
    przetwarzanie: ['Formularz kontaktowy', 'Logi serwera', 'przez 90 dni'],
    cookies: ['Nie używamy skryptów analitycznych', 'art. 399'],
    'rodzaje-cookies': ['po 30 dniach', 'przez 12 miesięcy', 'CSRF'],
    'zarzadzanie-cookies': [[/Chrome i Edge/, /Firefox/, /Safari/, /Opera/]],
    prawa: ['sprzeciwu', 'wycofania zgody'],
    profilowanie: ['Nie profilujemy'],
    kontakt: ['w ciągu 30 dni'],
    skarga: ['Moniuszki 1A'],
  },
};
