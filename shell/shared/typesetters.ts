import type { Language } from '#contract/language';
import { typeset as pl } from './typeset';
import { typeset as en } from './typeset-english';

export const TYPESETTERS: Record<Language, (text: string) => string> = { pl, en };
