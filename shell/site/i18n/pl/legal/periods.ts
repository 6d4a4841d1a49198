// A period from the code's constants with its noun.
import { counted } from '#contract/sentences';

export const months = (count: number): string => counted(count, 'miesiąc|miesiące|miesięcy');
export const days = (count: number): string => counted(count, 'dzień|dni');
export const hours = (count: number): string => counted(count, 'godzina|godziny|godzin');
export const minutes = (count: number): string => counted(count, 'minuta|minuty|minut');
