import type { SiteSettings } from '#contract/site';
import { COMMITMENTS, LEGAL_PAGES_UPDATED } from '../../facts';
import type { LegalDocument } from '../../legal/document';
import type { PageSeo } from '../../sections/copy';
import { identify, mailLink } from './legal/clauses';
import { routes } from './routes';

export const seo = {
  title: 'Warunki korzystania',
  description:
    'Regulamin serwisu: zakres usług, wymagania techniczne, prawa autorskie, odpowiedzialność, płatności i tryb składania reklamacji.',
  keywords: ['warunki korzystania', 'regulamin', 'reklamacje', 'usługi elektroniczne'],
} satisfies PageSeo;

export const document = ({ company }: SiteSettings) =>
  ({
    title: 'Warunki Korzystania',
    lead: 'Zasady korzystania z serwisu i formularza kontaktowego. Audyty, szkolenia i doradztwo reguluje osobna umowa.',
    updated: LEGAL_PAGES_UPDATED.terms,
    sections: [
      {
        id: 'postanowienia-ogolne',
        title: 'Postanowienia ogólne',
        blocks: [
          `Serwis prowadzi ${identify(company)}, dalej "Usługodawca", e-mail: ${mailLink(company)}.`,
          'Ten dokument, dalej "Warunki", jest regulaminem w rozumieniu art. 8 ustawy o świadczeniu usług drogą elektroniczną. Warunki są dostępne bezpłatnie, można je wydrukować i zapisać. Korzystanie z Serwisu oznacza ich przyjęcie.',
        ],
      },
      {
        id: 'definicje',
        title: 'Definicje',
        blocks: [
          [
            '**Serwis** - ta witryna wraz z formularzem kontaktowym, także osadzonym na stronach partnerów.',
            '**Usługa** - świadczenie Usługodawcy dostępne w Serwisie lub w nim opisane.',
            '**Użytkownik** - osoba fizyczna, osoba prawna lub inna jednostka organizacyjna, która korzysta z Serwisu.',
            '**Materiały** - teksty, rysunki, dokumenty i oprogramowanie udostępniane przez Usługodawcę.',
            '**Konto** - indywidualny dostęp chroniony hasłem, jeśli Usługodawca go przyzna.',
          ],
        ],
      },
      {
        id: 'zakres',
        title: 'Zakres i warunki korzystania',
        blocks: [
          'Serwis umożliwia przeglądanie Materiałów, wykonanie orientacyjnego testu NIS2 i wysłanie zapytania. Umowa o świadczenie tych Usług zostaje zawarta z chwilą rozpoczęcia korzystania z nich. Opisy w Serwisie nie są ofertą w rozumieniu Kodeksu cywilnego.',
          { heading: 'Wymagania techniczne' },
          'Potrzebne są dostęp do internetu i aktualna przeglądarka, a do otrzymania odpowiedzi także adres e-mail. Test NIS2, zmiana motywu i ustawienia cookies wymagają obsługi JavaScriptu. Pozostałe funkcje, w tym formularz, działają bez niej.',
          'Korzystanie z internetu wiąże się z ryzykiem, na przykład podszycia się pod Usługodawcę lub działania złośliwego oprogramowania. Usługodawca nigdy nie prosi w formularzu o hasła.',
          { heading: 'Zakazy' },
          'Użytkownikowi nie wolno:',
          [
            'dostarczać treści o charakterze bezprawnym;',
            'podawać się za inną osobę ani wpisywać cudzych danych bez uprawnienia;',
            'wysyłać spamu lub złośliwego oprogramowania;',
            'zakłócać działania Serwisu ani przełamywać jego zabezpieczeń.',
          ],
        ],
      },
      {
        id: 'prawa-autorskie',
        title: 'Prawa autorskie i licencje',
        blocks: [
          'Prawa do Materiałów przysługują Usługodawcy lub jego licencjodawcom. Użytkownik otrzymuje niewyłączną i niezbywalną licencję na ich przeglądanie, zapisywanie i drukowanie na własne potrzeby.',
          'Rozpowszechnianie, zmienianie lub odsprzedaż Materiałów wymaga zgody Usługodawcy. Nie ogranicza to dozwolonego użytku, w tym prawa cytatu.',
        ],
      },
      {
        id: 'konto',
        title: 'Rejestracja i konto',
        blocks: [
          'Korzystanie z Serwisu nie wymaga rejestracji. Jeśli w związku z Usługą Użytkownik otrzyma Konto, podaje prawdziwe dane, chroni hasło i niezwłocznie zgłasza podejrzenie jego ujawnienia.',
          'Konta nie wolno udostępniać osobom trzecim bez zgody Usługodawcy.',
        ],
      },
      {
        id: 'odpowiedzialnosc',
        title: 'Odpowiedzialność',
        blocks: [
          'Serwis jest udostępniany w stanie, w jakim się znajduje ("tak jak jest"), bez gwarancji nieprzerwanego działania. Materiały i wynik testu NIS2 mają charakter informacyjny i nie są poradą prawną.',
          'Odpowiedzialność Usługodawcy obejmuje szkody bezpośrednie i jest ograniczona do wysokości wynagrodzenia zapłaconego za daną Usługę.',
          'Powyższe ograniczenia nie dotyczą szkód wyrządzonych umyślnie lub wskutek rażącego niedbalstwa. Nie naruszają też praw konsumenta, których nie można wyłączyć umową.',
        ],
      },
      {
        id: 'platnosci',
        title: 'Opłaty i płatności',
        blocks: [
          'Przeglądanie Serwisu i wysłanie zapytania są bezpłatne. Cenę i termin zapłaty za pozostałe Usługi określa oferta lub umowa.',
          'Ceny są podawane w złotych (PLN). Może zostać do nich doliczony podatek od towarów i usług (VAT). Konsument poznaje cenę wraz z podatkiem przed zawarciem umowy.',
        ],
      },
      {
        id: 'prywatnosc',
        title: 'Prywatność',
        blocks: [
          `Zasady przetwarzania danych osobowych określa [polityka prywatności](${routes.privacy.path}). Dane zapisywane na urządzeniu Użytkownika wymienia strona [RODO i cookies](${routes.cookies.path}).`,
        ],
      },
      {
        id: 'rozwiazanie-umowy',
        title: 'Rozwiązanie umowy i zawieszenie dostępu',
        blocks: [
          'Użytkownik może w każdej chwili zakończyć korzystanie z Serwisu. Umowa o przeglądanie Materiałów wygasa z chwilą opuszczenia Serwisu, a umowa o korzystanie z formularza z chwilą wysłania wiadomości lub rezygnacji z jej wysłania.',
          'Usługodawca może zawiesić dostęp lub zamknąć Konto Użytkownika, który narusza Warunki albo prawo. Może też czasowo ograniczyć liczbę wiadomości wysyłanych z jednego adresu i wyłączyć Serwis na czas prac technicznych.',
        ],
      },
      {
        id: 'postanowienia-koncowe',
        title: 'Postanowienia końcowe',
        blocks: [
          { heading: 'Reklamacje' },
          `Reklamację można wysłać na adres ${mailLink(company)} lub pocztą na adres Usługodawcy. Powinna zawierać dane kontaktowe, opis problemu, jego datę i oczekiwane rozwiązanie. Usługodawca odpowiada w ciągu ${COMMITMENTS.complaintDays} dni od jej otrzymania, tą samą drogą.`,
          { heading: 'Zmiany Warunków' },
          'Usługodawca może zmienić Warunki w każdym czasie, a zmiana obowiązuje od chwili publikacji. Wobec konsumentów wymaga ona ważnej przyczyny, którą jest zmiana prawa, funkcji Serwisu lub wymagań bezpieczeństwa, i nie wpływa na umowy już zawarte.',
          { heading: 'Prawo właściwe' },
          'Jeśli odrębna umowa stanowi inaczej niż Warunki, pierwszeństwo ma umowa. Warunki podlegają prawu polskiemu, a spory rozstrzygają sądy polskie. Konsument zachowuje ochronę, jaką dają mu bezwzględnie obowiązujące przepisy.',
        ],
      },
    ],
  }) as const satisfies LegalDocument;
