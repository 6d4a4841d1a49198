/** What the firm promises after an enquiry, in hours. Pages, mail and the panel read it here. */
export const RESPONSE_HOURS = { confirmation: 2, answer: 24, meeting: 48 } as const;
