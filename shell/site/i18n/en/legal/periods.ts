// A period from the code's constants with its noun.
import { counted } from '#contract/sentences';

export const months = (count: number): string => counted(count, 'month|months');
export const days = (count: number): string => counted(count, 'day|days');
export const hours = (count: number): string => counted(count, 'hour|hours');
export const minutes = (count: number): string => counted(count, 'minute|minutes');
