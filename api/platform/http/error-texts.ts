import type { Company } from '#contract/company';
import type { ErrorCode } from '#contract/errors';
import type { Language } from '#contract/language';

const TEXTS: Record<ErrorCode, Record<Language, string>> = {
  invalid: {
    pl: 'Przesłane dane są nieprawidłowe. Popraw je i spróbuj ponownie.',
    en: 'Some of the details are not valid. Correct them and try again.',
  },
  unauthorized: { pl: 'Zaloguj się, aby kontynuować.', en: 'Sign in to continue.' },
  code_required: {
    pl: 'To konto wymaga także kodu weryfikacyjnego.',
    en: 'This account also needs a verification code.',
  },
  password_required: {
    pl: 'Ta operacja wymaga ponownego podania hasła.',
    en: 'This action needs your password again.',
  },
  forbidden: { pl: 'Ta operacja jest niedozwolona.', en: 'This action is not allowed.' },
  origin_not_registered: {
    pl: 'Ta strona nie jest zarejestrowana jako strona naszego partnera.',
    en: 'This website is not registered as one of our partners.',
  },
  not_found: { pl: 'Nie znaleziono takiego zasobu.', en: 'There is nothing at this address.' },
  method_not_allowed: {
    pl: 'Ten adres nie obsługuje takiej metody.',
    en: 'This address does not support that method.',
  },
  request_timeout: {
    pl: 'Przesyłanie trwało zbyt długo. Sprawdź połączenie i spróbuj ponownie.',
    en: 'Sending took too long. Check your connection and try again.',
  },
  conflict: {
    pl: 'Dane zostały już zmienione. Odśwież stronę i spróbuj ponownie.',
    en: 'The data has changed in the meantime. Reload and try again.',
  },
  payload_too_large: {
    pl: 'Przesłane dane są za duże. Skróć wiadomość i spróbuj ponownie.',
    en: 'That is too much data. Shorten the message and try again.',
  },
  unsupported_media_type: {
    pl: 'Nieobsługiwany format. Wyślij nieskompresowany JSON w kodowaniu UTF-8.',
    en: 'Unsupported format. Send uncompressed JSON in UTF-8.',
  },
  idempotency_key_reused: {
    pl: 'Ten klucz Idempotency-Key został już użyty z inną treścią.',
    en: 'This Idempotency-Key was already used with different content.',
  },
  rate_limited: {
    pl: 'Zbyt wiele prób w krótkim czasie. Spróbuj ponownie za kilka minut.',
    en: 'Too many attempts in a short time. Try again in a few minutes.',
  },
  internal: {
    pl: 'Wystąpił nieoczekiwany błąd. Spróbuj ponownie.',
    en: 'An unexpected error occurred. Please try again.',
  },
  database_unavailable: {
    pl: 'Usługa jest chwilowo niedostępna. Spróbuj ponownie za chwilę.',
    en: 'The service is briefly unavailable. Please try again in a moment.',
  },
};

export function errorText(code: ErrorCode, lang: Language, { phone, email }: Company): string {
  const text = TEXTS[code][lang];
  if (code !== 'rate_limited') return text;
  return lang === 'pl'
    ? `${text} Możesz też zadzwonić pod numer ${phone} lub napisać na adres ${email}.`
    : `${text} You can also call ${phone} or write to ${email}.`;
}
