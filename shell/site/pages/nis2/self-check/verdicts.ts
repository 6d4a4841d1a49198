import type { Verdict } from './rule';

export const VERDICTS: Record<Verdict, string> = {
  essential: 'Podmiot kluczowy',
  important: 'Podmiot ważny',
  'not-covered': 'Prawdopodobnie nie podlegasz ustawie',
  individual: 'Potrzebna jest indywidualna ocena',
};
