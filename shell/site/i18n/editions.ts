import type { Language } from '#contract/language';
import * as en from './en/index';
import * as pl from './pl/index';
import type { Translation } from './wording';

/** Our copy, as it ships. Pages show it with the owner's changes: see `content/edition.ts`. */
export const SHIPPED: Record<Language, Translation<typeof pl>> = { pl, en };
