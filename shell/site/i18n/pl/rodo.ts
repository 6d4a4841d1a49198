import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';

export const rodo = {
  seo: {
    title: 'Audyt i wdrożenie RODO',
    description:
      'Audyt RODO, dokumentacja, ocena skutków (DPIA) i szkolenia. Pięć kroków do zgodności, którą wykażesz przed klientem i podczas kontroli UODO.',
    keywords: 'RODO, GDPR, audyt RODO, DPIA, ochrona danych osobowych, wdrożenie RODO',
  },
  hero: {
    label: 'Ochrona danych osobowych',
    title: 'RODO, które działa także poza segregatorem',
    lead: 'Sprawdzamy, jak przetwarzasz dane, i porządkujemy rejestry, umowy oraz procedury. Gdy klient lub urząd zapyta o zgodność z [[RODO]], dowody masz pod ręką.',
    actions: {
      ask: { label: 'Zapytaj o audyt RODO', href: TO_FORM },
      seeSteps: { label: 'Zobacz przebieg wdrożenia', href: '#wdrozenie' },
    },
  },
  drawing: {
    description:
      'Administrator stoi między osobą, której dane dotyczą, podmiotem przetwarzającym i Prezesem UODO. Osobę informuje, z podmiotem zawiera umowę, a urzędowi zgłasza naruszenia w ciągu {gdpr.breachHours} {godziny|godzin}.',
    caption:
      'Trzy relacje, za które odpowiada administrator danych. Każdą trzeba umieć udokumentować.',
    subject: 'Osoba, której dane dotyczą',
    controller: 'Administrator',
    processor: 'Podmiot przetwarzający',
    authority: 'Prezes UODO',
    fromSubject: { name: 'dane, żądania', note: 'art. 15–22' },
    toSubject: { name: 'informacja', note: 'art. 13–14' },
    toProcessor: { name: 'umowa', note: 'art. 28' },
    toAuthority: { name: '{gdpr.breachHours} godz.', note: 'art. 33' },
  },
  keyFacts: {
    audience:
      'Każdej firmy i instytucji, która przetwarza dane klientów, pracowników lub mieszkańców.',
    outcome: 'Raport z audytu, rejestry, klauzule, umowy i procedurę na wypadek naruszenia.',
    duration:
      'Audyt trwa zwykle {duration.gdprAudit} {tydzień|tygodnie|tygodni}, pełne wdrożenie {duration.gdpr} {miesiąc|miesiące|miesięcy}.',
  },
  rules: {
    id: 'prawa-i-obowiazki',
    label: 'Przepisy',
    title: 'Czego RODO wymaga w praktyce',
    intro:
      'Na żądanie osoby trzeba odpowiedzieć bez zbędnej zwłoki, najpóźniej w ciągu miesiąca (art. 12 ust. 3). Uda się to tylko wtedy, gdy wiesz, gdzie są jej dane.',
    note: legalBasis(`[rozporządzenie (UE) 2016/679](${acts.gdpr.pl})`),
    checklists: {
      rights: {
        title: 'Prawa osób',
        entries: {
          information: '**Informacja** o tym, kto i po co przetwarza dane (art. 13-14)',
          access: '**Dostęp** do danych i ich kopia (art. 15)',
          rectification: '**Sprostowanie** błędnych danych (art. 16)',
          erasure: '**Usunięcie**, czyli prawo do bycia zapomnianym (art. 17)',
          restriction: '**Ograniczenie** przetwarzania (art. 18)',
          dataPortability: '**Przeniesienie** danych do innego administratora (art. 20)',
          objection: '**Sprzeciw** wobec przetwarzania (art. 21)',
          protection: '**Niepodleganie** decyzjom w pełni zautomatyzowanym (art. 22)',
        },
      },
      duties: {
        title: 'Obowiązki organizacji',
        entries: {
          legalBasis: '**Podstawa prawna** dla każdego celu (art. 5-6)',
          dataProtection: '**Ochrona danych** już w fazie projektowania (art. 25)',
          contracts: '**Umowy** z podmiotami przetwarzającymi (art. 28)',
          records: '**Rejestr** czynności przetwarzania (art. 30)',
          security: '**Zabezpieczenia** odpowiednie do ryzyka (art. 32)',
          breachNotification:
            '**Zgłoszenie naruszenia** do [[UODO]] w ciągu {gdpr.breachHours} {godziny|godzin} (art. 33)',
          impactAssessment: '**Ocena skutków**, gdy ryzyko jest wysokie (art. 35)',
          designation: '**Wyznaczenie** [[IOD]], jeśli wymaga tego art. 37',
        },
      },
    },
  },
  services: {
    id: 'uslugi',
    label: 'Usługi',
    title: 'W czym pomagamy',
    intro:
      'Możesz zamówić pełne wdrożenie albo jedną usługę. Jeśli masz inspektora ochrony danych, pracujemy razem z nim i nie powielamy tego, co już działa.',
    items: {
      gdprAudit: {
        title: 'Audyt RODO',
        text: 'Śledzimy drogę danych od formularza po kopię zapasową. Raport wskazuje niezgodności, ocenia ich wagę i podaje sposób naprawy.',
      },
      documentation: {
        title: 'Dokumentacja',
        text: 'Przygotowujemy politykę ochrony danych, rejestry, klauzule informacyjne, upoważnienia i umowy powierzenia. Opisują Twoje procesy, a nie wzorcową firmę.',
      },
      impactAssessment: {
        title: 'Ocena skutków',
        text: 'Prowadzimy [[DPIA]] przed uruchomieniem monitoringu, profilowania lub nowego systemu. Wynikiem jest lista zabezpieczeń i udokumentowana decyzja.',
      },
      training: {
        title: 'Szkolenia',
        text: 'Szkolimy działy kadr, sprzedaży i obsługi klienta na codziennych przykładach, takich jak pomylony adresat, zgubiony laptop, żądanie usunięcia danych.',
      },
    },
  },
  fines: {
    id: 'kary',
    label: 'Kary',
    title: 'Dwa progi kar',
    intro:
      'Górną granicą jest wyższa z dwóch wartości: kwota albo procent światowego obrotu z poprzedniego roku. Dla większości polskich podmiotów publicznych limit wynosi {gdpr.publicBodyFine} zł.',
    note: legalBasis(
      `art. 83 [RODO](${acts.gdpr.pl}) oraz art. 102 [ustawy o ochronie danych osobowych](${acts.dataProtection})`,
    ),
    tiers: {
      lower: {
        millionEuro: '{gdpr.lowerFine}',
        amount: 'do {gdpr.lowerFine} mln euro',
        share: 'lub {gdpr.lowerShare}% obrotu',
        text: 'Za zaniedbania organizacyjne: brak rejestru, umowy powierzenia lub oceny skutków, słabe zabezpieczenia, niezgłoszone naruszenie.',
      },
      upper: {
        millionEuro: '{gdpr.upperFine}',
        amount: 'do {gdpr.upperFine} mln euro',
        share: 'lub {gdpr.upperShare}% obrotu',
        text: 'Za naruszenie podstawowych zasad, warunków zgody i praw osób, bezprawne przekazanie danych do państwa trzeciego oraz niewykonanie nakazu organu.',
      },
    },
  },
  steps: {
    id: 'wdrozenie',
    label: 'Przebieg',
    title: 'Wdrożenie w pięciu krokach',
    intro: 'Wystarczy, że wyznaczysz koordynatora, a każdy dział znajdzie czas na jedną rozmowę.',
    items: {
      dataMapping: {
        title: 'Inwentaryzacja',
        text: 'Spisujemy, jakie dane zbierasz, gdzie je trzymasz i komu przekazujesz.',
      },
      riskAssessment: {
        title: 'Analiza ryzyka',
        text: 'Oceniamy podstawy prawne i zagrożenia dla osób, których dane dotyczą.',
      },
      documents: {
        title: 'Dokumenty',
        text: 'Piszemy procedury i uzgadniamy je z tymi, którzy będą ich używać.',
      },
      changesTraining: {
        title: 'Zmiany i szkolenia',
        text: 'Pomagamy ustawić uprawnienia i okresy przechowywania, szkolimy zespół.',
      },
      review: {
        title: 'Przegląd',
        text: 'Sprawdzamy na próbnym żądaniu i próbnym naruszeniu, czy całość działa.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      breaches: {
        question: 'Czy każde naruszenie trzeba zgłosić do UODO?',
        answer:
          'Nie. Zgłoszenie nie jest wymagane, jeśli ryzyko dla praw i wolności osób jest mało prawdopodobne. W pozostałych przypadkach masz {gdpr.breachHours} {godzinę|godziny|godzin} od stwierdzenia naruszenia (art. 33), a przy wysokim ryzyku zawiadamiasz też osoby, których dane dotyczą (art. 34). Każde naruszenie należy odnotować w wewnętrznej ewidencji.',
      },
      smallBusiness: {
        question: 'Czy RODO dotyczy małej firmy?',
        answer:
          'Tak. Wystarczy zatrudniać jedną osobę albo prowadzić listę klientów. Zabezpieczenia mają jednak odpowiadać ryzyku, więc dokumentacja małej firmy może być krótka.',
      },
      consent: {
        question: 'Czy na każde przetwarzanie potrzebna jest zgoda?',
        answer:
          'Nie. Zgoda to tylko jedna z podstaw wymienionych w art. 6. Często właściwsza jest umowa, obowiązek prawny albo prawnie uzasadniony interes. Zgodę można w każdej chwili wycofać, dlatego nie warto zbierać jej na zapas.',
      },
      oldDocuments: {
        question: 'Mamy dokumentację z {gdpr.since} r. Czy to wystarczy?',
        answer:
          'Tylko jeśli od tamtej pory nie zmieniły się systemy, dostawcy ani sposób pracy. Audyt pokaże, co można zachować, a co trzeba napisać od nowa.',
      },
    },
  },
  enquiry: {
    title: 'Sprawdźmy, jak chronisz dane',
    intro: 'Napisz, czyje dane przetwarzasz i kiedy ostatnio aktualizowano dokumentację.',
  },
};
