import * as clauses from './legal/clauses';
import { routes } from './routes';

export const terms = {
  seo: {
    title: 'Warunki korzystania',
    description:
      'Regulamin serwisu: zakres usług, wymagania techniczne, prawa autorskie, odpowiedzialność, płatności i tryb składania reklamacji.',
    keywords: 'warunki korzystania, regulamin, reklamacje, usługi elektroniczne',
  },
  hero: {
    label: 'Informacje prawne',
    title: 'Warunki Korzystania',
    lead: 'Zasady korzystania z serwisu i formularza kontaktowego. Audyty, szkolenia i doradztwo reguluje osobna umowa.',
  },
  standing: '',
  labels: clauses.LABELS,
  sections: {
    general: {
      id: 'postanowienia-ogolne',
      title: 'Postanowienia ogólne',
      blocks: {
        identity:
          'Serwis prowadzi **{company.name}** ({company.details}), dalej "Usługodawca", e-mail: [{company.email}](mailto:{company.email}).',
        documentTerms:
          'Ten dokument, dalej "Warunki", jest regulaminem w rozumieniu art. 8 ustawy o świadczeniu usług drogą elektroniczną. Warunki są dostępne bezpłatnie, można je wydrukować i zapisać. Korzystanie z Serwisu oznacza ich przyjęcie.',
      },
    },
    definitions: {
      id: 'definicje',
      title: 'Definicje',
      blocks: {
        list: {
          entries: {
            site: '**Serwis** - ta witryna wraz z formularzem kontaktowym, także osadzonym na stronach partnerów.',
            service: '**Usługa** - świadczenie Usługodawcy dostępne w Serwisie lub w nim opisane.',
            user: '**Użytkownik** - osoba fizyczna, osoba prawna lub inna jednostka organizacyjna, która korzysta z Serwisu.',
            materials:
              '**Materiały** - teksty, rysunki, dokumenty i oprogramowanie udostępniane przez Usługodawcę.',
            account:
              '**Konto** - indywidualny dostęp chroniony hasłem, jeśli Usługodawca go przyzna.',
          },
        },
      },
    },
    scope: {
      id: 'zakres',
      title: 'Zakres i warunki korzystania',
      blocks: {
        siteAllows:
          'Serwis umożliwia przeglądanie Materiałów, wykonanie orientacyjnego testu NIS2 i wysłanie zapytania. Umowa o świadczenie tych Usług zostaje zawarta z chwilą rozpoczęcia korzystania z nich. Opisy w Serwisie nie są ofertą w rozumieniu Kodeksu cywilnego.',
        technicalRequirementsHeading: { heading: 'Wymagania techniczne' },
        userNeeds:
          'Potrzebne są dostęp do internetu i aktualna przeglądarka, a do otrzymania odpowiedzi także adres e-mail. Test NIS2, zmiana motywu i ustawienia cookies wymagają obsługi JavaScriptu. Pozostałe funkcje, w tym formularz, działają bez niej.',
        usingInternet:
          'Korzystanie z internetu wiąże się z ryzykiem, na przykład podszycia się pod Usługodawcę lub działania złośliwego oprogramowania. Usługodawca nigdy nie prosi w formularzu o hasła.',
        prohibitedHeading: { heading: 'Zakazy' },
        user: 'Użytkownikowi nie wolno:',
        list: {
          entries: {
            submitUnlawful: 'dostarczać treści o charakterze bezprawnym;',
            impersonateAnother:
              'podawać się za inną osobę ani wpisywać cudzych danych bez uprawnienia;',
            sendSpam: 'wysyłać spamu lub złośliwego oprogramowania;',
            disruptSite: 'zakłócać działania Serwisu ani przełamywać jego zabezpieczeń.',
          },
        },
      },
    },
    copyright: {
      id: 'prawa-autorskie',
      title: 'Prawa autorskie i licencje',
      blocks: {
        rightsMaterials:
          'Prawa do Materiałów przysługują Usługodawcy lub jego licencjodawcom. Użytkownik otrzymuje niewyłączną i niezbywalną licencję na ich przeglądanie, zapisywanie i drukowanie na własne potrzeby.',
        materialsDistributed:
          'Rozpowszechnianie, zmienianie lub odsprzedaż Materiałów wymaga zgody Usługodawcy. Nie ogranicza to dozwolonego użytku, w tym prawa cytatu.',
      },
    },
    account: {
      id: 'konto',
      title: 'Rejestracja i konto',
      blocks: {
        registrationNeeded:
          'Korzystanie z Serwisu nie wymaga rejestracji. Jeśli w związku z Usługą Użytkownik otrzyma Konto, podaje prawdziwe dane, chroni hasło i niezwłocznie zgłasza podejrzenie jego ujawnienia.',
        accountShared: 'Konta nie wolno udostępniać osobom trzecim bez zgody Usługodawcy.',
      },
    },
    liability: {
      id: 'odpowiedzialnosc',
      title: 'Odpowiedzialność',
      blocks: {
        siteProvided:
          'Serwis jest udostępniany w stanie, w jakim się znajduje ("tak jak jest"), bez gwarancji nieprzerwanego działania. Materiały i wynik testu NIS2 mają charakter informacyjny i nie są poradą prawną.',
        providersLiability:
          'Odpowiedzialność Usługodawcy obejmuje szkody bezpośrednie i jest ograniczona do wysokości wynagrodzenia zapłaconego za daną Usługę.',
        theseLimitations:
          'Powyższe ograniczenia nie dotyczą szkód wyrządzonych umyślnie lub wskutek rażącego niedbalstwa. Nie naruszają też praw konsumenta, których nie można wyłączyć umową.',
      },
    },
    payments: {
      id: 'platnosci',
      title: 'Opłaty i płatności',
      blocks: {
        browsingSite:
          'Przeglądanie Serwisu i wysłanie zapytania są bezpłatne. Cenę i termin zapłaty za pozostałe Usługi określa oferta lub umowa.',
        pricesQuoted:
          'Ceny są podawane w złotych (PLN). Może zostać do nich doliczony podatek od towarów i usług (VAT). Konsument poznaje cenę wraz z podatkiem przed zawarciem umowy.',
      },
    },
    privacy: {
      id: 'prywatnosc',
      title: 'Prywatność',
      blocks: {
        privacyPolicy: `Zasady przetwarzania danych osobowych określa [polityka prywatności](${routes.privacy.path}). Dane zapisywane na urządzeniu Użytkownika wymienia strona [RODO i cookies](${routes.cookies.path}).`,
      },
    },
    termination: {
      id: 'rozwiazanie-umowy',
      title: 'Rozwiązanie umowy i zawieszenie dostępu',
      blocks: {
        userStop:
          'Użytkownik może w każdej chwili zakończyć korzystanie z Serwisu. Umowa o przeglądanie Materiałów wygasa z chwilą opuszczenia Serwisu, a umowa o korzystanie z formularza z chwilą wysłania wiadomości lub rezygnacji z jej wysłania.',
        userBreaches:
          'Usługodawca może zawiesić dostęp lub zamknąć Konto Użytkownika, który narusza Warunki albo prawo. Może też czasowo ograniczyć liczbę wiadomości wysyłanych z jednego adresu i wyłączyć Serwis na czas prac technicznych.',
      },
    },
    finalProvisions: {
      id: 'postanowienia-koncowe',
      title: 'Postanowienia końcowe',
      blocks: {
        complaintsHeading: { heading: 'Reklamacje' },
        complaintSent:
          'Reklamację można wysłać na adres [{company.email}](mailto:{company.email}) lub pocztą na adres Usługodawcy. Powinna zawierać dane kontaktowe, opis problemu, jego datę i oczekiwane rozwiązanie. Usługodawca odpowiada w ciągu {legal.complaintDays} {dnia|dni} od jej otrzymania, tą samą drogą.',
        changesTermsHeading: { heading: 'Zmiany Warunków' },
        providerChange:
          'Usługodawca może zmienić Warunki w każdym czasie, a zmiana obowiązuje od chwili publikacji. Wobec konsumentów wymaga ona ważnej przyczyny, którą jest zmiana prawa, funkcji Serwisu lub wymagań bezpieczeństwa, i nie wpływa na umowy już zawarte.',
        governingLawHeading: { heading: 'Prawo właściwe' },
        separateContract:
          'Jeśli odrębna umowa stanowi inaczej niż Warunki, pierwszeństwo ma umowa. Warunki podlegają prawu polskiemu, a spory rozstrzygają sądy polskie. Konsument zachowuje ochronę, jaką dają mu bezwzględnie obowiązujące przepisy.',
      },
    },
  },
};
