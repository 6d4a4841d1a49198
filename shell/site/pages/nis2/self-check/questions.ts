import { SIZE_CEILINGS } from './size-ceilings';
import type { Figures, Kind, Size } from './rule';

export type Question = 'kind' | 'sector' | keyof Figures | 'group';

/** The value of each answered control, by its name. */
export type Answers = Partial<Record<Question, string>>;

const { micro, small, medium } = SIZE_CEILINGS;

const moneyBands = (sum: 'turnover' | 'balance'): Record<Size, number> => ({
  micro: micro[sum],
  small: small[sum],
  medium: medium[sum],
  large: medium[sum] + 1,
});

/** A figure is answered with the size of its band, which stands for one figure inside it. */
export const BANDS: Record<keyof Figures, Record<Size, number>> = {
  staff: {
    micro: micro.staff - 1,
    small: small.staff - 1,
    medium: medium.staff - 1,
    large: medium.staff,
  },
  turnover: moneyBands('turnover'),
  balance: moneyBands('balance'),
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
