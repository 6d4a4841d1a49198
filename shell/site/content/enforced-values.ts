import { phoneHref } from '#contract/company';
import type { Outline } from '#contract/content';
import { inEachLanguage, type Language } from '#contract/language';
import { RESPONSE_HOURS } from '#contract/response-times';
import type { SiteSettings } from '#contract/site';
import { WORDING } from '../i18n/wording';
import { SIZE_CEILINGS } from '../pages/nis2/self-check/size-ceilings';

/** What the copy quotes from the settings and the code. The owner can move these, and not change them. */
export function enforcedValues(settings: SiteSettings): Outline['enforced'] {
  const { company } = settings;
  const value = (label: string, text: string | number | ((lang: Language) => string)) => ({
    label,
    text: inEachLanguage((lang) => (typeof text === 'function' ? text(lang) : String(text))),
  });
  const address = (lang: Language) => WORDING[lang].phrases.postalAddress(company);
  const details = (lang: Language) =>
    [address(lang), ...WORDING[lang].phrases.registryDetails(company)].join(
      lang === 'pl' ? ', ' : '; ',
    );
  return {
    'company.name': value('Nazwa firmy', company.name),
    'company.address': value('Adres firmy', address),
    'company.details': value('Adres i dane rejestrowe', details),
    'company.email': value('E-mail firmy', company.email),
    'company.phone': value('Telefon firmy', company.phone),
    'company.dial': value(
      'Telefon firmy bez odstępów',
      phoneHref(company.phone).replace('tel:', ''),
    ),
    'response.confirmation': value(
      'Potwierdzenie wiadomości (godziny)',
      RESPONSE_HOURS.confirmation,
    ),
    'response.answer': value('Odpowiedź na zapytanie (godziny)', RESPONSE_HOURS.answer),
    'response.meeting': value('Propozycja spotkania (godziny)', RESPONSE_HOURS.meeting),
    'retention.handledDays': value(
      'Przechowywanie zakończonej sprawy (dni)',
      settings.retentionHandledDays,
    ),
    'size.smallStaff': value('Próg średniej firmy (etaty)', SIZE_CEILINGS.small.staff),
    'size.smallTurnover': value('Próg średniej firmy (mln euro)', SIZE_CEILINGS.small.turnover),
    'size.mediumStaff': value('Próg dużej firmy (etaty)', SIZE_CEILINGS.medium.staff),
  };
}
