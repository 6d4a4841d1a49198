// Who is covered by art. 5 of the act on the national cybersecurity system, as amended in 2026.
import { SIZE_CEILINGS } from './size-ceilings';

export type Size = 'micro' | 'small' | 'medium' | 'large';
export type Verdict = 'essential' | 'important' | 'not-covered' | 'individual';
export type Annex = 'annex-1' | 'annex-2' | 'none' | 'unknown';

export type Kind =
  | 'business'
  | 'telecom'
  | 'managed-security'
  | 'trust'
  | 'qualified-trust'
  | 'dns'
  | 'critical'
  | 'public'
  | 'commune-office'
  | 'local-unit'
  | 'healthcare'
  | 'other';

/** Turnover and balance sheet are in millions of euro. */
export interface Figures {
  staff: number;
  turnover: number;
  balance: number;
}

export interface Entity extends Figures {
  kind: Kind;
  annex: Annex;
  inGroup: boolean;
}

export interface Assessment {
  verdict: Verdict;
  /** The rule that decided. */
  ground: Exclude<Kind, 'business'> | Annex | 'group';
}

const CEILINGS = Object.entries(SIZE_CEILINGS) as [Size, Figures][];

/** Staff must stay under its ceiling; of the two sums, one within its ceiling is enough. */
export function sizeOf({ staff, turnover, balance }: Figures): Size {
  const fit = CEILINGS.find(
    ([, ceiling]) =>
      staff < ceiling.staff && (turnover <= ceiling.turnover || balance <= ceiling.balance),
  );
  return fit?.[0] ?? 'large';
}

const NO = 'not-covered';

const BY_SIZE = {
  'annex-1': { micro: NO, small: NO, medium: 'important', large: 'essential' },
  'annex-2': { micro: NO, small: NO, medium: 'important', large: 'important' },
  none: { micro: NO, small: NO, medium: NO, large: NO },
  unknown: { micro: NO, small: NO, medium: 'individual', large: 'individual' },
  telecom: { micro: 'important', small: 'important', medium: 'essential', large: 'essential' },
  'managed-security': { micro: NO, small: 'essential', medium: 'essential', large: 'essential' },
  trust: { micro: 'important', small: 'important', medium: 'important', large: 'essential' },
} satisfies Record<string, Record<Size, Verdict>>;

function assessAtSize({ kind, annex, staff }: Entity, size: Size): Assessment {
  switch (kind) {
    case 'business':
      return { verdict: BY_SIZE[annex][size], ground: annex };
    case 'telecom':
    case 'managed-security':
    case 'trust':
      return { verdict: BY_SIZE[kind][size], ground: kind };
    case 'qualified-trust':
    case 'dns':
    case 'critical':
    case 'public':
      return { verdict: 'essential', ground: kind };
    case 'commune-office':
      return { verdict: staff >= 50 ? 'essential' : 'important', ground: kind };
    case 'local-unit':
      // A large municipal utility fits two rules, and the stricter one wins.
      if (size === 'large' && annex === 'annex-1') return { verdict: 'essential', ground: annex };
      if (size === 'large' && annex === 'unknown') return { verdict: 'individual', ground: annex };
      return { verdict: 'important', ground: kind };
    case 'healthcare':
      if (staff >= 250) return { verdict: 'essential', ground: kind };
      return { verdict: staff >= 50 ? 'important' : NO, ground: kind };
    case 'other':
      return { verdict: 'individual', ground: kind };
  }
}

export function assess(entity: Entity): Assessment {
  const alone = assessAtSize(entity, sizeOf(entity));
  const groupMatters = entity.inGroup && assessAtSize(entity, 'large').verdict !== alone.verdict;
  return groupMatters ? { verdict: 'individual', ground: 'group' } : alone;
}
