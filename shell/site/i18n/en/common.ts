// Pieces that several pages start from. The owner edits them page by page.

export const FAQ_HEADING = {
  id: 'questions',
  label: 'Questions and answers',
  title: 'Common questions',
};

export const legalBasis = (acts: string): string =>
  `Legal basis: ${acts}. The law is stated as at {law.asOf}.`;
