import { FIELDS, mapFields, type ContactField } from '#contract/contact-fields';
import type { Language } from '#contract/language';
import { RESPONSE_HOURS } from '#contract/response-times';
import { MESSAGE_MAX_MONTHS } from '#contract/retention';
import { withOwnTexts, type OwnTexts } from '../runtime/own-texts';

// A change to `controller` or `notice` needs a new CONTACT_NOTICE_VERSION.
const pl = {
  optional: '(opcjonalnie)',
  chooseService: 'Wybierz usługę',
  didYouMean: 'Czy chodziło o',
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
  answerAddress: 'Odpowiemy na adres',
  previewTitle: 'Formularz jest wypełniony poprawnie',
  previewSent: 'To tylko podgląd: nic nie zostało wysłane.',
  failed: 'Błąd podczas wysyłania',
  notReceived: 'Nie udało się wysłać wiadomości',
  notConfirmed: 'Wysłanie nie zostało potwierdzone',
  safeToRepeat:
    'Wiadomość mogła do nas dotrzeć. Można ją bezpiecznie wysłać ponownie: tej samej treści nie zapiszemy dwa razy.',
  edited:
    'Zmiany wpisane w\u00a0trakcie wysyłania nie dotarły do nas. Pozostały w\u00a0formularzu.',
  kept: 'Twój tekst pozostał w\u00a0formularzu.',
  retryLater: 'Spróbuj ponownie za kilka minut lub skontaktuj się z\u00a0nami:',
  retryOnline: 'Wyślij go, gdy odzyskasz połączenie, lub skontaktuj się z\u00a0nami:',
  serverTrouble:
    'Problem leży po naszej stronie. Spróbuj za kilka minut lub skontaktuj się z\u00a0nami:',
  correct: 'Popraw zaznaczone pola lub skontaktuj się z\u00a0nami:',
  shorten: 'Skróć go lub skontaktuj się z\u00a0nami:',
  wait: 'Z\u00a0Twojej sieci wysłano wiele wiadomości w\u00a0krótkim czasie. Odczekaj kilka minut lub skontaktuj się z\u00a0nami:',
  unregistered:
    'Z\u00a0tej strony nie da się go teraz wysłać. Skopiuj go i\u00a0skontaktuj się z\u00a0nami:',
  offline: 'Brak połączenia z\u00a0serwerem. Sprawdź dostęp do internetu i\u00a0spróbuj ponownie.',
  network: 'Brak połączenia z\u00a0serwerem.',
  timeout: 'Serwer nie odpowiedział na czas. Spróbuj ponownie.',
  unexpected: 'Wystąpił nieoczekiwany błąd. Spróbuj ponownie.',
};

type BuiltInTexts = typeof pl;

/** With each field's label under the field's name. */
export type FormTexts = BuiltInTexts & Record<ContactField, string>;

export const TEXTS: Record<Language, BuiltInTexts> = {
  pl,
  en: {
    optional: '(optional)',
    chooseService: 'Choose a service',
    didYouMean: 'Did you mean',
    trap: 'Leave this field empty',
    consent: 'I consent to the processing of my personal data under the ',
    policy: 'privacy policy',
    newTab: 'Opens in a new tab',
    consentRequired: 'You must consent to the processing of your personal data',
    submit: 'Send message',
    submitting: 'Sending...',
    controller: 'Your data goes to its controller:',
    siteOwner: 'the owner of',
    notice: `We use it only to handle your enquiry and keep it for at most ${MESSAGE_MAX_MONTHS} months. You can withdraw your consent at any time.`,
    sent: 'Message sent!',
    received: 'We have your enquiry',
    answerTime: `You will get a detailed answer within ${RESPONSE_HOURS.answer} hours.`,
    answerAddress: 'We will answer to',
    previewTitle: 'The form is filled in correctly',
    previewSent: 'This is only a preview: nothing was sent.',
    failed: 'Sending failed',
    notReceived: 'Your message did not go through',
    notConfirmed: 'Sending was not confirmed',
    safeToRepeat:
      'Your message may have reached us. It is safe to send it again: we do not store the same text twice.',
    edited: 'What you changed while it was being sent has not reached us. It is still in the form.',
    kept: 'Your text is still in the form.',
    retryLater: 'Try again in a few minutes, or contact us:',
    retryOnline: 'Send it when you are back online, or contact us:',
    serverTrouble: 'The fault is on our side. Try again in a few minutes, or contact us:',
    correct: 'Correct the marked fields, or contact us:',
    shorten: 'Shorten it, or contact us:',
    wait: 'Many messages have just come from your network. Wait a few minutes, or contact us:',
    unregistered: 'It cannot be sent from this site for now. Copy it and contact us:',
    offline: 'No connection to the server. Check your internet and try again.',
    network: 'No connection to the server.',
    timeout: 'The server did not answer in time. Try again.',
    unexpected: 'An unexpected error occurred. Try again.',
  },
};

export function formTexts(lang: Language, own?: OwnTexts): FormTexts {
  const builtIn = { ...TEXTS[lang], ...mapFields((name) => FIELDS[name].label[lang]) };
  // A message records which consent and notice it was sent under, so a page cannot reword them.
  const { consent, policy, controller, siteOwner, notice } = builtIn;
  return { ...withOwnTexts(builtIn, own), consent, policy, controller, siteOwner, notice };
}
