/** The day on which the law described on the service pages was last checked. */
const LAW_AS_OF = '2026-12-25';

export function legalBasis(acts: string): string {
  return `Podstawa prawna: ${acts}. Stan prawny na ${LAW_AS_OF}.`;
}
