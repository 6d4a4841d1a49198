import type { Language } from './language';

/** What can make a message look like spam, in the words that staff read in mail and in the panel. */
const SPAM_SIGNALS = {
  trap: 'wypełnione ukryte pole (bywa, że robi to autouzupełnianie)',
  link_in_name: 'link w imieniu lub nazwisku',
  marked_sender: 'adres z wiadomości oznaczonej wcześniej jako spam',
  marked_text: 'treść oznaczona wcześniej jako spam',
  repeated_text: 'wielokrotnie powtórzona treść',
  many_links: 'dużo linków',
  link_markup: 'linki zapisane jako kod',
  spam_words: 'słowa typowe dla spamu',
};

export type SpamSignal = keyof typeof SPAM_SIGNALS;

export function describeSignals(signals: SpamSignal[]): string {
  return signals.map((signal) => SPAM_SIGNALS[signal]).join(', ');
}

/** Opens the text that the NIS2 self-check writes. */
export const SELF_CHECK_HEADINGS: Record<Language, string> = {
  pl: 'Wynik testu NIS2:',
  en: 'NIS2 self-check result:',
};
