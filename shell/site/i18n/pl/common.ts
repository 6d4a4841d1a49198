// Pieces that several pages start from. The owner edits them page by page.

export const FAQ_HEADING = {
  id: 'pytania',
  label: 'Pytania i odpowiedzi',
  title: 'Najczęstsze pytania',
};

export const legalBasis = (acts: string): string =>
  `Podstawa prawna: ${acts}. Stan prawny na {law.asOf}.`;
