import type { Language } from '../../api/contract/language';
import { RESPONSE_HOURS } from '../../api/contract/response-times';
import { MESSAGE_MAX_MONTHS } from '../../api/contract/retention';

// A change to `controller` or `notice` needs a new CONTACT_NOTICE_VERSION.
const pl = {
  optional: '(opcjonalnie)',
  chooseService: 'Wybierz usługę',
  trap: 'Zostaw to pole puste',
  consent: 'Wyrażam zgodę na przetwarzanie moich danych osobowych zgodnie z\u00a0',
  policy: 'polityką prywatności',
  newTab: 'Otwiera się w nowej karcie',
  consentRequired: 'Musisz wyrazić zgodę na przetwarzanie danych osobowych',
  submit: 'Wyślij wiadomość',
  submitting: 'Wysyłanie...',
  controller: 'Twoje dane otrzyma ich administrator:',
  siteOwner: 'właściciel serwisu',
  notice: `Użyjemy ich tylko do obsługi zapytania i\u00a0przechowamy najwyżej przez ${MESSAGE_MAX_MONTHS}\u00a0miesiące. Zgodę możesz wycofać w\u00a0każdej chwili.`,
  sent: 'Wiadomość wysłana!',
  received: 'Mamy Twoje zapytanie',
  answerTime: `Szczegółową odpowiedź otrzymasz w\u00a0ciągu ${RESPONSE_HOURS.answer}\u00a0godzin.`,
  previewSent: 'To tylko podgląd: nic nie zostało wysłane.',
  failed: 'Błąd podczas wysyłania',
  notReceived: 'Nie udało się wysłać wiadomości',
  kept: 'Twój tekst został w\u00a0formularzu. Wyślij go ponownie lub skontaktuj się z\u00a0nami:',
  network: 'Brak połączenia z\u00a0serwerem. Sprawdź dostęp do internetu i\u00a0spróbuj ponownie.',
  timeout: 'Serwer nie odpowiedział na czas. Spróbuj ponownie.',
  unexpected: 'Wystąpił nieoczekiwany błąd. Spróbuj ponownie.',
};

export type FormTexts = typeof pl;

export const TEXTS: Record<Language, FormTexts> = {
  pl,
  en: {
    optional: '(optional)',
    chooseService: 'Choose a service',
    trap: 'Leave this field empty',
    consent: 'I consent to the processing of my personal data under the ',
    policy: 'privacy policy',
    newTab: 'Opens in a new tab, in Polish',
    consentRequired: 'You must consent to the processing of your personal data',
    submit: 'Send message',
    submitting: 'Sending...',
    controller: 'Your data goes to its controller:',
    siteOwner: 'the owner of',
    notice: `We use it only to handle your enquiry and keep it for at most ${MESSAGE_MAX_MONTHS} months. You can withdraw your consent at any time.`,
    sent: 'Message sent!',
    received: 'We have your enquiry',
    answerTime: `You will get a detailed answer within ${RESPONSE_HOURS.answer} hours.`,
    previewSent: 'This is only a preview: nothing was sent.',
    failed: 'Sending failed',
    notReceived: 'Your message did not go through',
    kept: 'Your text is still in the form. Send it again or contact us:',
    network: 'No connection to the server. Check your internet and try again.',
    timeout: 'The server did not answer in time. Try again.',
    unexpected: 'An unexpected error occurred. Try again.',
  },
};
