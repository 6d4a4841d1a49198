/** How a closed enquiry ended, in the words that staff read. */
export const OUTCOME_LABELS = {
  offer_sent: 'Wysłano ofertę',
  won: 'Wygrana',
  lost: 'Przegrana',
  not_a_lead: 'To nie klient',
};

export type EnquiryOutcome = keyof typeof OUTCOME_LABELS;
export const OUTCOMES = Object.keys(OUTCOME_LABELS) as EnquiryOutcome[];
