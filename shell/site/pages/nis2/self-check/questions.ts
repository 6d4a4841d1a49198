import type { Figures, Kind } from './rule';

export type Question = 'kind' | 'sector' | keyof Figures | 'group';

/** The value of each answered control, by its name. */
export type Answers = Partial<Record<Question, string>>;

export const KINDS: Record<Kind, string> = {
  business: 'Przedsiębiorstwo',
  telecom: 'Przedsiębiorca komunikacji elektronicznej',
  'managed-security': 'Dostawca zarządzanych usług cyberbezpieczeństwa',
  trust: 'Niekwalifikowany dostawca usług zaufania',
  'qualified-trust': 'Kwalifikowany dostawca usług zaufania',
  dns: 'Dostawca DNS, rejestr lub rejestrator domen',
  critical: 'Podmiot krytyczny lub operator obiektu jądrowego',
  public: 'Starostwo lub inny podmiot publiczny z załącznika nr 1',
  'commune-office': 'Urząd gminy',
  'local-unit': 'Jednostka samorządowa, instytucja kultury, spółka komunalna',
  healthcare: 'Podmiot leczniczy niebędący przedsiębiorcą',
  other: 'Inny podmiot lub nie wiem',
};

interface FigureQuestion {
  legend: string;
  /** Each band is answered with one figure that lies inside it. */
  bands: [label: string, figure: number][];
}

const moneyBands = (mediumCeiling: number): FigureQuestion['bands'] => [
  ['do 2', 2],
  ['2,01–10', 10],
  [`10,01–${mediumCeiling}`, mediumCeiling],
  [`ponad ${mediumCeiling}`, mediumCeiling + 1],
];

export const FIGURES: Record<keyof Figures, FigureQuestion> = {
  staff: {
    legend: 'Zatrudnienie w pełnych etatach',
    bands: [
      ['do 9', 9],
      ['10–49', 49],
      ['50–249', 249],
      ['od 250', 250],
    ],
  },
  turnover: { legend: 'Roczny obrót w mln euro', bands: moneyBands(50) },
  balance: { legend: 'Suma bilansowa w mln euro', bands: moneyBands(43) },
};

const SIZE: Question[] = ['staff', 'turnover', 'balance', 'group'];

const FOLLOW_UPS: Partial<Record<Kind, Question[]>> = {
  business: ['sector', ...SIZE],
  'local-unit': ['sector', ...SIZE],
  telecom: SIZE,
  'managed-security': SIZE,
  trust: SIZE,
  'commune-office': ['staff'],
  healthcare: ['staff'],
};

/** Only what can change the result is asked. Until the kind is known, a business is assumed. */
export function questionsFor({ kind }: Answers): Question[] {
  return ['kind', ...(FOLLOW_UPS[(kind || 'business') as Kind] ?? [])];
}

export function countUnanswered(answers: Answers): number {
  return questionsFor(answers).filter((question) => question !== 'group' && !answers[question])
    .length;
}
