import type { Company } from '#contract/company';
import type { Language } from '#contract/language';
import { RESPONSE_HOURS } from '#contract/response-times';
import { editionFor, PRIVACY_PATHS } from '#contract/site-paths';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import type { Config } from '#platform/config/config';
import { letter } from '#platform/mail/letter';
import type { Mail } from '#platform/mail/mailer';

const { answer, meeting } = RESPONSE_HOURS;

const TEXTS = {
  pl: {
    heading: 'Otrzymaliśmy Twoją wiadomość',
    promise: `Dziękujemy za kontakt. Szczegółową odpowiedź wyślemy w ciągu ${answer} godzin, a jeśli potrzebne będzie spotkanie, zaproponujemy jego termin w ciągu ${meeting} godzin.`,
    urgent: 'W pilnej sprawie zadzwoń do nas (od poniedziałku do piątku, 9:00–17:00) lub napisz:',
    phone: 'Telefon',
    policy: 'Polityka prywatności',
    polishPolicy: 'Polityka prywatności',
    why: 'To potwierdzenie wysłaliśmy automatycznie, ponieważ ten adres podano w naszym formularzu kontaktowym. Jeśli wiadomość nie pochodzi od Ciebie, zignoruj je.',
  },
  en: {
    heading: 'We have received your message',
    promise: `Thank you for getting in touch. We will send a detailed answer within ${answer} hours and, if a meeting would help, propose a time within ${meeting} hours.`,
    urgent: 'If it is urgent, call us (Monday to Friday, 9:00–17:00 Warsaw time) or write:',
    phone: 'Phone',
    policy: 'Privacy policy',
    polishPolicy: 'Privacy policy (in Polish)',
    why: 'This confirmation was sent automatically because this address was entered in our contact form. If that was not you, please ignore it.',
  },
};

export function confirmationSubject(lang: Language, company: Company): string {
  return `${TEXTS[lang].heading} – ${company.name}`;
}

/** What a Polish company must state in its letters. */
export function companyFootnote(lang: Language, company: Company): string {
  const town = lang === 'pl' ? company.city : 'Warsaw, Poland';
  const postalAddress = `${company.street}, ${company.postalCode} ${town}`;
  const registry = [
    company.court,
    company.krs && `KRS ${company.krs}`,
    company.nip && `NIP ${company.nip}`,
    company.capital &&
      `${lang === 'pl' ? 'kapitał zakładowy' : 'share capital'} ${company.capital}`,
  ];
  return [company.name, postalAddress, ...registry].filter(Boolean).join(', ');
}

/** Holds nothing that the visitor typed, so it cannot carry anyone's spam. */
export function confirmationMail(
  { _id, email, lang }: Pick<StoredEnquiry, '_id' | 'email' | 'lang'>,
  { company, publicUrl, languages }: Pick<Config, 'company' | 'publicUrl' | 'languages'>,
): Mail {
  const texts = TEXTS[lang];
  const edition = editionFor(lang, languages);
  return {
    id: `${_id}.confirmation`,
    to: { name: '', address: email },
    replyTo: { name: company.name, address: company.email },
    subject: confirmationSubject(lang, company),
    thread: [],
    ...letter(lang, [
      { heading: texts.heading },
      { paragraph: texts.promise },
      { paragraph: texts.urgent },
      {
        facts: [
          [texts.phone, company.phone],
          ['Email', company.email],
        ],
      },
      {
        link: publicUrl + PRIVACY_PATHS[edition],
        label: edition === 'pl' ? texts.polishPolicy : texts.policy,
      },
      { footnote: companyFootnote(lang, company) },
      { footnote: texts.why },
    ]),
  };
}
