import type { LogoShape } from '#contract/brand';

export const INK = '#0e1726';
export const PAPER = '#faf8f4';
export const WHITE = '#ffffff';

/** The background on which a logo is surely seen. */
export const plateFor = (ground: LogoShape['ground']): string => (ground === 'dark' ? INK : WHITE);
